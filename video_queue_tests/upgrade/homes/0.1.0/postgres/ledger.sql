SELECT pg_catalog.set_config('search_path', '', false);
CREATE SCHEMA video_queue;
CREATE TABLE video_queue.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE video_queue.attempts (
    clip_key text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    take integer NOT NULL,
    job bigint NOT NULL,
    catalog text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL,
    kind text NOT NULL,
    worker text NOT NULL,
    software_version text NOT NULL,
    adapter_version text NOT NULL,
    parameters json NOT NULL,
    request_hash text NOT NULL,
    reserved bigint NOT NULL,
    cost bigint NOT NULL,
    created_at double precision NOT NULL,
    send_by double precision NOT NULL,
    outcome character varying(32) NOT NULL,
    holds_slot boolean NOT NULL,
    accepted_at double precision,
    polled_at double precision,
    finished_at double precision,
    render_seconds double precision,
    provider_request_id text,
    provider_job_id text COLLATE pg_catalog."C",
    poll_url text,
    http_status integer,
    error_class text,
    error text,
    statuses json NOT NULL,
    usage json
);
CREATE TABLE video_queue.catalogs (
    name text NOT NULL COLLATE pg_catalog."C",
    last_import integer NOT NULL,
    loading_import integer NOT NULL,
    current_import integer NOT NULL,
    swept_import integer NOT NULL,
    policy text NOT NULL,
    paused boolean NOT NULL
);
CREATE TABLE video_queue.clips (
    key text NOT NULL COLLATE pg_catalog."C",
    take integer DEFAULT 1 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    hold character varying(32),
    hold_detail text,
    faults json DEFAULT '{}'::json NOT NULL
);
CREATE TABLE video_queue.copy_edits (
    catalog text NOT NULL COLLATE pg_catalog."C",
    product_id text NOT NULL COLLATE pg_catalog."C",
    source_sha256 text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL
);
CREATE TABLE video_queue.earlier_spans (
    job bigint NOT NULL,
    wanted_from integer NOT NULL,
    wanted_until integer NOT NULL
);
CREATE TABLE video_queue.history (
    pk bigint NOT NULL,
    job bigint,
    at double precision NOT NULL,
    actor text NOT NULL,
    from_state character varying(32),
    to_state character varying(32),
    note text
);
CREATE SEQUENCE video_queue.history_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE video_queue.history_pk_seq OWNED BY video_queue.history.pk;
CREATE TABLE video_queue.images (
    url_sha256 text NOT NULL COLLATE pg_catalog."C",
    sha256 text NOT NULL,
    etag text,
    last_modified text,
    checked_at double precision NOT NULL
);
CREATE TABLE video_queue.imports (
    catalog text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    previous integer,
    file_name text NOT NULL,
    origin text NOT NULL,
    csv_sha256 text NOT NULL,
    plan_sha256 text NOT NULL,
    identity text NOT NULL,
    sample integer,
    arrived_at double precision NOT NULL,
    status character varying(32) NOT NULL,
    detail text,
    confirmed boolean NOT NULL,
    summary json NOT NULL
);
CREATE TABLE video_queue.inbox_entries (
    key text NOT NULL COLLATE pg_catalog."C",
    version text NOT NULL,
    seen_at double precision NOT NULL,
    handled_at double precision,
    sha256 text,
    arrived_at double precision,
    refusal text
);
CREATE TABLE video_queue.job_counts (
    catalog text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    state character varying(32) NOT NULL,
    wanted_from integer NOT NULL,
    wanted_until integer NOT NULL,
    jobs bigint NOT NULL
);
CREATE TABLE video_queue.jobs (
    pk bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    catalog text NOT NULL COLLATE pg_catalog."C",
    product_id text NOT NULL COLLATE pg_catalog."C",
    template_version text NOT NULL,
    variant text NOT NULL,
    locale text NOT NULL,
    aspect_ratio text NOT NULL,
    provider text NOT NULL COLLATE pg_catalog."C",
    priority bigint NOT NULL,
    turn bigint NOT NULL,
    clip_key text COLLATE pg_catalog."C",
    request text,
    "overlay" text,
    wanted_from integer NOT NULL,
    wanted_until integer,
    hold character varying(32),
    hold_detail text,
    state character varying(32) NOT NULL,
    reason character varying(32),
    detail text,
    entered_at double precision NOT NULL,
    queue character varying(32),
    due_at double precision,
    lease_owner text,
    lease_token text,
    take integer,
    video_key text,
    video_sha256 text,
    video_size bigint,
    CONSTRAINT finished_jobs_have_a_video CHECK (((video_key IS NOT NULL) OR (((state)::text <> 'review'::text) AND ((state)::text <> 'complete'::text)))),
    CONSTRAINT leases_expire CHECK (((lease_token IS NULL) OR (due_at IS NOT NULL)))
);
CREATE SEQUENCE video_queue.jobs_pk_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE video_queue.jobs_pk_seq OWNED BY video_queue.jobs.pk;
CREATE TABLE video_queue.products (
    catalog text NOT NULL COLLATE pg_catalog."C",
    product_id text NOT NULL COLLATE pg_catalog."C",
    fingerprint text,
    name text,
    offer_ids text NOT NULL
);
CREATE TABLE video_queue.providers (
    name text NOT NULL COLLATE pg_catalog."C",
    pause character varying(32),
    detail text,
    probe_at double precision,
    setbacks integer NOT NULL,
    unknown_run integer NOT NULL
);
CREATE TABLE video_queue.runs (
    id text NOT NULL COLLATE pg_catalog."C",
    import_key text,
    alive_until double precision NOT NULL
);
CREATE TABLE video_queue.takes (
    clip_key text NOT NULL COLLATE pg_catalog."C",
    number integer NOT NULL,
    attempt integer,
    object_key text NOT NULL,
    sha256 text NOT NULL,
    size bigint NOT NULL,
    seconds double precision NOT NULL,
    width integer NOT NULL,
    height integer NOT NULL,
    findings json NOT NULL,
    stored_at double precision NOT NULL,
    verdict character varying(32)
);
CREATE TABLE video_queue.totals (
    catalog text NOT NULL COLLATE pg_catalog."C",
    month text NOT NULL COLLATE pg_catalog."C",
    spent bigint NOT NULL,
    written_off bigint NOT NULL,
    attempts bigint NOT NULL,
    clips_tried bigint NOT NULL,
    expired_leases bigint NOT NULL
);
CREATE TABLE video_queue.uploads (
    still text NOT NULL COLLATE pg_catalog."C",
    url text NOT NULL,
    usable_until double precision NOT NULL
);
CREATE TABLE video_queue.workers (
    name text NOT NULL COLLATE pg_catalog."C",
    catalog text COLLATE pg_catalog."C",
    alive_until double precision NOT NULL
);
ALTER TABLE ONLY video_queue.history ALTER COLUMN pk SET DEFAULT nextval('video_queue.history_pk_seq'::regclass);
ALTER TABLE ONLY video_queue.jobs ALTER COLUMN pk SET DEFAULT nextval('video_queue.jobs_pk_seq'::regclass);
INSERT INTO video_queue.alembic_version VALUES ('0001');
INSERT INTO video_queue.attempts VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, 1, 'outlet', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:105f', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/4e86711c31e448c8af3dc295a3952227.jpg","prompt":"Hook a for Sock","duration":6,"ratio":"9:16"}', 'f7cc1609386b226f533587998d770eca7f71f2579dfa693199413f6c20712084', 250000, 250000, 1798897188.236819, 1798897193.236819, 'succeeded', false, 1798897188.263728, 1798897188.329627, 1798897188.329627, 0.045000000000000005, 'request-84f23725cad049a8a28fbf062248aab7', '84f23725cad049a8a28fbf062248aab7', NULL, 200, NULL, NULL, '[[1798897188.329627,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, 13, 'trial', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:9e3c', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/0e125eaf72b0477f9146c090a80f6c44.jpg","prompt":"Hook a for Hat","duration":6,"ratio":"9:16"}', '6a86778de7a96f06e383ca44b9a49b9dd1f958dad696227fe8afe1c326cdef39', 250000, 250000, 1798897192.8276, 1798897197.8276, 'succeeded', false, 1798897192.841885, 1798897192.908235, 1798897192.908235, 0.045000000000000005, 'request-11233e1b32644741a6ee9d35ecddb98e', '11233e1b32644741a6ee9d35ecddb98e', NULL, 200, NULL, NULL, '[[1798897192.908235,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', 1, 1, 15, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for approved","duration":6,"ratio":"9:16"}', '594acb444ddd6b510b53316da49323a43d9ff8450b33a1236f334caf77e846c6', 250000, 250000, 1798897196.918209, 1798897201.918209, 'succeeded', false, 1798897196.951048, 1798897197.03001, 1798897197.03001, 0.045000000000000005, 'request-057ba7ec4a9e42489d2a554b4194714e', '057ba7ec4a9e42489d2a554b4194714e', NULL, 200, NULL, NULL, '[[1798897197.03001,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', 1, 1, 18, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for reviewing","duration":6,"ratio":"9:16"}', '3f2b34b8dddbd643f14ea1bb1c4cfa4337da070a627ea1f8bcb6ad37a6b720c3', 250000, 250000, 1798897196.918209, 1798897201.918209, 'succeeded', false, 1798897196.951048, 1798897197.041845, 1798897197.041845, 0.045000000000000005, 'request-639769dfac9d42a2a9ca93617e27ff8a', '639769dfac9d42a2a9ca93617e27ff8a', NULL, 200, NULL, NULL, '[[1798897197.041845,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', 1, 1, 19, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for rejected","duration":6,"ratio":"9:16"}', '37b508ec4991a1f6359bf6003adc19ec64898c3f4426ab2067a9fe431212f159', 250000, 250000, 1798897196.918209, 1798897201.918209, 'succeeded', false, 1798897196.951048, 1798897197.041845, 1798897197.041845, 0.045000000000000005, 'request-45f48771c6d54835b896eb68ce905a19', '45f48771c6d54835b896eb68ce905a19', NULL, 200, NULL, NULL, '[[1798897197.041845,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', 1, 1, 31, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for charged","duration":6,"ratio":"9:16"}', '150177edfab7d56b3d0f61648dbe3d6259ed568ab7ac302ecb96e0245131786f', 250000, 250000, 1798897196.918209, 1798897196.951048, 'unknown', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', 1, 1, 28, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for failed","duration":6,"ratio":"9:16"}', '030afb6ac4b84d1a5ceacf4f9083697b8effe0b5b226bea1656133e00f24e321', 250000, 250000, 1798897196.918209, 1798897201.918209, 'failed', false, 1798897196.951048, 1798897197.041845, 1798897197.041845, NULL, 'request-2ea607910b7847bdb08e451ed6ff4289', '2ea607910b7847bdb08e451ed6ff4289', NULL, 200, 'provider_error', 'Upstream error', '[[1798897197.041845,"failed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 1, 1, 21, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}', 'cf1bf833076e6f7168160e05c56ef87ffffed4b5f6832b5126335bc2903a9e96', 250000, 250000, 1798897196.918209, 1798897201.918209, 'succeeded', false, 1798897196.951048, 1798897197.041845, 1798897197.041845, 0.045000000000000005, 'request-40cdcbf2b76c4ad3b1e720f14bd0c39c', '40cdcbf2b76c4ad3b1e720f14bd0c39c', NULL, 200, NULL, NULL, '[[1798897197.041845,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', 1, 1, 34, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for uncharged","duration":6,"ratio":"9:16"}', '234db5f44d5f894186bec814cc808957e6e595e110becbaae9d054fa59031db4', 250000, 250000, 1798897196.918209, 1798897196.951048, 'unknown', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 1, 1, 29, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}', '212ebb407b5b87cefbacbeb318f9d78af29ffb41f4ce00310f846dbff0bc4fbb', 250000, 250000, 1798897196.918209, 1798897196.951048, 'abandoned', false, NULL, NULL, 1798897198.978212, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 1, 1, 37, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:b411', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/3405243b9fa04e559d80a2bc353dbf57.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}', '66b68be5d2d6e0425e9cdb8fd42e42607ef411acb01fef96bbc1e472fd3f1fc6', 250000, 250000, 1798897196.918209, 1798897201.918209, 'succeeded', false, 1798897196.951048, 1798897197.041845, 1798897197.041845, 0.045000000000000005, 'request-8296500d90cc49eea8e357349c0ab4a0', '8296500d90cc49eea8e357349c0ab4a0', NULL, 200, NULL, NULL, '[[1798897197.041845,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 2, 2, 22, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:5226', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/98395bb9f4df4fe68be3bace2d9ffd14.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}', '7a42a73285e59dbef107e52382e3e8e4bfdf3d8b4e28eecc2d0655dcf1cab4a7', 250000, 250000, 1798897199.099993, 1798897204.099993, 'succeeded', false, 1798897199.118469, 1798897199.185503, 1798897199.185503, 0.045000000000000005, 'request-0990ee5cabc54f07b498699b07a7a3d6', '0990ee5cabc54f07b498699b07a7a3d6', NULL, 200, NULL, NULL, '[[1798897199.185503,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 2, 1, 29, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:17115:5226', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/98395bb9f4df4fe68be3bace2d9ffd14.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}', 'fd5ec8e519466a154a1af0dcb9f84b604fed5a8391f08087aa31bebeb088b1ee', 250000, 250000, 1798897199.099993, 1798897204.099993, 'succeeded', false, 1798897199.118469, 1798897199.185503, 1798897199.185503, 0.045000000000000005, 'request-090791ed8b04416da0f85fbf19840b7e', '090791ed8b04416da0f85fbf19840b7e', NULL, 200, NULL, NULL, '[[1798897199.185503,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', 1, 1, 35, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:19093:5d0b', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/2248d2773a474cb79a66f6f50d2ddb0a.jpg","prompt":"Hook a for accepted","duration":6,"ratio":"9:16"}', 'd2297b9004697c4a41a96cfa73290f1ab7ea6612887c1400babe9c0cf6e7dfba', 250000, 250000, 1798897204.089116, 1798897209.089116, 'accepted', true, 1798897204.111819, 1798897205.23603, NULL, NULL, 'request-4b676c16d84841e9a8a10e08a05ab579', '4b676c16d84841e9a8a10e08a05ab579', NULL, 200, NULL, NULL, '[[1798897205.23603,"processing"]]', NULL);
INSERT INTO video_queue.attempts VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 2, 2, 37, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:19093:5d0b', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/2248d2773a474cb79a66f6f50d2ddb0a.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}', '71ac6103208aaf5a4e0575e60333b705c8131ea20064bf67de1d888fc39bbf3c', 250000, 250000, 1798897204.089116, 1798897209.089116, 'accepted', true, 1798897204.111819, 1798897205.23603, NULL, NULL, 'request-efa6e6c2b5dd49aab2249446f818a4f9', 'efa6e6c2b5dd49aab2249446f818a4f9', NULL, 200, NULL, NULL, '[[1798897205.23603,"processing"]]', NULL);
INSERT INTO video_queue.attempts VALUES ('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', 1, 1, 39, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:19121:9a7e', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:40971/uploads/876a35eab7ef4cc7a15f6edd2f87081b.jpg","prompt":"Hook a for sending","duration":6,"ratio":"9:16"}', 'ac2c8a70910d088e6759444d13d8b2a4ddb48d15e007f08169fe6866dac852f6', 250000, 250000, 1798897205.272895, 1798897210.272895, 'sending', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL);
INSERT INTO video_queue.catalogs VALUES ('outlet', 2, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.catalogs VALUES ('trial', 1, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":null,"rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.catalogs VALUES ('later', 1, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', true);
INSERT INTO video_queue.catalogs VALUES ('shop', 2, 2, 2, 2, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":true,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.clips VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a', 1, 0, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e', 1, 0, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', 1, 1, 'charged_failure', 'It failed, and the provider may keep $0.25: Upstream error', '{}');
INSERT INTO video_queue.clips VALUES ('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', 1, 1, 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', '{}');
INSERT INTO video_queue.clips VALUES ('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', 1, 1, 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', '{}');
INSERT INTO video_queue.clips VALUES ('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', 1, 1, 'rejected', 'blurred', '{}');
INSERT INTO video_queue.clips VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 2, 2, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 1, 2, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 2, 2, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.history VALUES (1, 1, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (2, 2, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (3, 3, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (4, 4, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (5, 5, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (6, 6, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (7, 7, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (8, 8, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (9, 9, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (10, 10, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (11, 11, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (12, 12, 1798897188.142612, 'merchant@localhost:17115:105f', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (13, 1, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (14, 2, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (15, 3, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (16, 4, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (17, 5, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (18, 6, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (19, 7, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (20, 8, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (21, 9, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (22, 10, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (23, 11, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (24, 12, 1798897188.236819, 'merchant@localhost:17115:105f', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (25, 1, 1798897188.263728, 'merchant@localhost:17115:105f', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (26, 1, 1798897188.329627, 'merchant@localhost:17115:105f', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (27, 1, 1798897188.342973, 'merchant@localhost:17115:105f', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (28, 1, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (29, 2, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (30, 2, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (31, 3, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (32, 3, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (33, 4, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (34, 4, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (35, 5, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (36, 5, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (37, 6, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (38, 6, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (39, 7, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (40, 7, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (41, 8, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (42, 8, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (43, 9, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (44, 9, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (45, 10, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (46, 10, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (47, 11, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (48, 11, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (49, 12, 1798897188.342973, 'merchant@localhost:17115:105f', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (50, 12, 1798897188.342973, 'merchant@localhost:17115:105f', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (51, 13, 1798897192.734001, 'merchant@localhost:17115:9e3c', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (52, 13, 1798897192.8276, 'merchant@localhost:17115:9e3c', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (53, 13, 1798897192.841885, 'merchant@localhost:17115:9e3c', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (54, 13, 1798897192.908235, 'merchant@localhost:17115:9e3c', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (55, 13, 1798897192.920442, 'merchant@localhost:17115:9e3c', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (56, 13, 1798897192.920442, 'merchant@localhost:17115:9e3c', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (57, NULL, 1798897194.999231, 'merchant@localhost:17115', NULL, NULL, 'paused the catalog later');
INSERT INTO video_queue.history VALUES (58, 23, 1798897196.68402, 'merchant@localhost:17115', NULL, NULL, 'decision: cancel (discontinued)');
INSERT INTO video_queue.history VALUES (59, 24, 1798897196.68402, 'merchant@localhost:17115', NULL, NULL, 'decision: cancel (discontinued)');
INSERT INTO video_queue.history VALUES (60, 23, 1798897196.68402, 'merchant@localhost:17115', 'ready', 'cancelled', 'cancelled');
INSERT INTO video_queue.history VALUES (61, 24, 1798897196.68402, 'merchant@localhost:17115', 'ready', 'cancelled', 'cancelled');
INSERT INTO video_queue.history VALUES (62, 25, 1798897196.716918, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (63, 26, 1798897196.716918, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (64, 25, 1798897196.716918, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (65, 26, 1798897196.716918, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (66, 35, 1798897196.746248, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (67, 36, 1798897196.746248, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (68, 35, 1798897196.746248, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (69, 36, 1798897196.746248, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (70, 39, 1798897196.777481, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (71, 40, 1798897196.777481, 'merchant@localhost:17115', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (72, 39, 1798897196.777481, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (73, 40, 1798897196.777481, 'merchant@localhost:17115', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (74, 15, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (75, 16, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (76, 17, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (77, 18, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (78, 19, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (79, 20, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (80, 21, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (81, 22, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (82, 27, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (83, 28, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (84, 29, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (85, 30, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (86, 31, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (87, 32, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (88, 33, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (89, 34, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (90, 37, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (91, 38, 1798897196.816017, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (92, 15, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (93, 16, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (94, 18, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (95, 17, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (96, 19, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (97, 20, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (98, 21, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (99, 22, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (100, 28, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (101, 27, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (102, 31, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (103, 29, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (104, 30, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (105, 34, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (106, 33, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (107, 37, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (108, 38, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (109, 32, 1798897196.918209, 'merchant@localhost:17115:b411', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (110, 15, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (111, 18, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (112, 19, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (113, 21, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (114, 28, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (115, 37, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (116, 31, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (117, 29, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (118, 34, 1798897196.951048, 'merchant@localhost:17115:b411', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (119, 15, 1798897197.03001, 'merchant@localhost:17115:b411', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (120, 18, 1798897197.041845, 'merchant@localhost:17115:b411', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (121, 19, 1798897197.041845, 'merchant@localhost:17115:b411', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (122, 21, 1798897197.041845, 'merchant@localhost:17115:b411', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (123, 28, 1798897197.041845, 'merchant@localhost:17115:b411', 'accepted', 'needs_attention', 'charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO video_queue.history VALUES (124, 37, 1798897197.041845, 'merchant@localhost:17115:b411', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (125, 27, 1798897197.041845, 'merchant@localhost:17115:b411', 'retry_wait', 'needs_attention', 'charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO video_queue.history VALUES (126, 16, 1798897197.082801, 'merchant@localhost:17115:b411', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (127, 17, 1798897197.082801, 'merchant@localhost:17115:b411', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (128, 20, 1798897197.082801, 'merchant@localhost:17115:b411', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (129, 22, 1798897197.082801, 'merchant@localhost:17115:b411', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (130, 38, 1798897197.082801, 'merchant@localhost:17115:b411', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (131, 16, 1798897197.091523, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (132, 16, 1798897197.091523, 'merchant@localhost:17115:b411', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (133, 17, 1798897197.091523, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (134, 17, 1798897197.091523, 'merchant@localhost:17115:b411', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (135, 20, 1798897197.091523, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (136, 20, 1798897197.091523, 'merchant@localhost:17115:b411', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (137, 15, 1798897197.632824, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (138, 16, 1798897197.632824, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (139, 22, 1798897197.63847, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (140, 22, 1798897197.63847, 'merchant@localhost:17115:b411', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (141, 38, 1798897197.63847, 'merchant@localhost:17115:b411', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (142, 38, 1798897197.63847, 'merchant@localhost:17115:b411', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (143, 17, 1798897197.658862, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (144, 18, 1798897197.658862, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (145, 29, 1798897198.040487, 'merchant@localhost:17115:b411', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (146, 31, 1798897198.040487, 'merchant@localhost:17115:b411', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (147, 34, 1798897198.040487, 'merchant@localhost:17115:b411', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (148, 30, 1798897198.040487, 'merchant@localhost:17115:b411', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (149, 32, 1798897198.040487, 'merchant@localhost:17115:b411', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (150, 33, 1798897198.040487, 'merchant@localhost:17115:b411', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (151, 19, 1798897198.166137, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (152, 20, 1798897198.166137, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (153, 21, 1798897198.187202, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (154, 22, 1798897198.187202, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (155, 37, 1798897198.55647, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (156, 38, 1798897198.55647, 'merchant@localhost:17115:b411', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (157, 19, 1798897198.903607, 'merchant@localhost:17115', NULL, NULL, 'decision: reject (blurred)');
INSERT INTO video_queue.history VALUES (158, 20, 1798897198.903607, 'merchant@localhost:17115', NULL, NULL, 'decision: reject (blurred)');
INSERT INTO video_queue.history VALUES (159, 19, 1798897198.903607, 'merchant@localhost:17115', 'review', 'cancelled', 'rejected: blurred');
INSERT INTO video_queue.history VALUES (160, 20, 1798897198.903607, 'merchant@localhost:17115', 'review', 'cancelled', 'rejected: blurred');
INSERT INTO video_queue.history VALUES (161, 21, 1798897198.940913, 'merchant@localhost:17115', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (162, 22, 1798897198.940913, 'merchant@localhost:17115', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (163, 21, 1798897198.940913, 'merchant@localhost:17115', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (164, 22, 1798897198.940913, 'merchant@localhost:17115', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (165, 29, 1798897198.978212, 'merchant@localhost:17115', NULL, NULL, 'decision: resubmit');
INSERT INTO video_queue.history VALUES (166, 29, 1798897198.978212, 'merchant@localhost:17115', NULL, NULL, 'a person chose to send it again; attempt 1 may have cost $0.25');
INSERT INTO video_queue.history VALUES (167, 30, 1798897198.978212, 'merchant@localhost:17115', NULL, NULL, 'decision: resubmit');
INSERT INTO video_queue.history VALUES (168, 29, 1798897198.978212, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (169, 30, 1798897198.978212, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (170, 21, 1798897199.019419, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (171, 22, 1798897199.019419, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (172, 29, 1798897199.019419, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (173, 30, 1798897199.019419, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (174, 22, 1798897199.099993, 'merchant@localhost:17115:5226', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (175, 29, 1798897199.099993, 'merchant@localhost:17115:5226', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (176, 21, 1798897199.099993, 'merchant@localhost:17115:5226', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (177, 30, 1798897199.099993, 'merchant@localhost:17115:5226', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (178, 22, 1798897199.118469, 'merchant@localhost:17115:5226', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (179, 29, 1798897199.118469, 'merchant@localhost:17115:5226', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (180, 22, 1798897199.185503, 'merchant@localhost:17115:5226', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (181, 29, 1798897199.185503, 'merchant@localhost:17115:5226', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (182, 21, 1798897199.198674, 'merchant@localhost:17115:5226', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (183, 21, 1798897199.207163, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (184, 21, 1798897199.207163, 'merchant@localhost:17115:5226', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (185, 30, 1798897199.217602, 'merchant@localhost:17115:5226', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (186, 30, 1798897199.23008, 'merchant@localhost:17115:5226', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (187, 30, 1798897199.23008, 'merchant@localhost:17115:5226', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (188, 21, 1798897199.703159, 'merchant@localhost:17115:5226', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (189, 22, 1798897199.703159, 'merchant@localhost:17115:5226', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (190, 29, 1798897199.753883, 'merchant@localhost:17115:5226', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (191, 30, 1798897199.753883, 'merchant@localhost:17115:5226', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (192, 15, 1798897199.835332, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (193, 16, 1798897199.835332, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (194, 15, 1798897199.835332, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (195, 16, 1798897199.835332, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (196, 21, 1798897199.874764, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (197, 22, 1798897199.874764, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (198, 21, 1798897199.874764, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (199, 22, 1798897199.874764, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (200, 29, 1798897199.906669, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (201, 30, 1798897199.906669, 'merchant@localhost:17115', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (202, 29, 1798897199.906669, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (203, 30, 1798897199.906669, 'merchant@localhost:17115', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (204, 43, 1798897202.299326, 'merchant@localhost:17115:28ed', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (205, 43, 1798897202.299326, 'merchant@localhost:17115:28ed', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (206, 44, 1798897202.299326, 'merchant@localhost:17115:28ed', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (207, 44, 1798897202.299326, 'merchant@localhost:17115:28ed', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (208, 43, 1798897202.725339, 'merchant@localhost:17115:28ed', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (209, 43, 1798897202.725339, 'merchant@localhost:17115:28ed', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (210, 44, 1798897202.725339, 'merchant@localhost:17115:28ed', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (211, 44, 1798897202.725339, 'merchant@localhost:17115:28ed', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (212, 35, 1798897203.109658, 'merchant@localhost:17115', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (213, 36, 1798897203.109658, 'merchant@localhost:17115', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (214, 35, 1798897203.109658, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (215, 36, 1798897203.109658, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (216, 37, 1798897203.147351, 'merchant@localhost:17115', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (217, 38, 1798897203.147351, 'merchant@localhost:17115', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (218, 37, 1798897203.147351, 'merchant@localhost:17115', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (219, 38, 1798897203.147351, 'merchant@localhost:17115', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (220, 35, 1798897203.828411, 'merchant@localhost:19093:5d0b', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (221, 36, 1798897203.828411, 'merchant@localhost:19093:5d0b', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (222, 37, 1798897203.828411, 'merchant@localhost:19093:5d0b', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (223, 38, 1798897203.828411, 'merchant@localhost:19093:5d0b', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (224, 35, 1798897204.089116, 'merchant@localhost:19093:5d0b', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (225, 36, 1798897204.089116, 'merchant@localhost:19093:5d0b', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (226, 37, 1798897204.089116, 'merchant@localhost:19093:5d0b', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (227, 38, 1798897204.089116, 'merchant@localhost:19093:5d0b', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (228, 35, 1798897204.111819, 'merchant@localhost:19093:5d0b', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (229, 37, 1798897204.111819, 'merchant@localhost:19093:5d0b', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (230, 39, 1798897204.412321, 'merchant@localhost:17115', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (231, 40, 1798897204.412321, 'merchant@localhost:17115', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (232, 39, 1798897204.412321, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (233, 40, 1798897204.412321, 'merchant@localhost:17115', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (234, 39, 1798897205.038072, 'merchant@localhost:19121:9a7e', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (235, 40, 1798897205.038072, 'merchant@localhost:19121:9a7e', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (236, 39, 1798897205.272895, 'merchant@localhost:19121:9a7e', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (237, 40, 1798897205.272895, 'merchant@localhost:19121:9a7e', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.images VALUES ('e48e03c5110c6b994b6aacd819cce462ac3dc213785ba2d724cd5368c20335b1', '23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a', NULL, NULL, 1798897200.723466);
INSERT INTO video_queue.imports VALUES ('trial', 1, NULL, 'trial.csv', '/srv/video-queue/catalogs', 'f6ef9b4d29ad5a7f6c5bf4a16a674ef2d43de8499ef777558240f7c704ec1ffb', '9db3c5ea9700c4b1c0273ee1dd382ff6782e6a41d4f2b1e66931eb8a0be226f9', '283daa8e662a3f56eb47f188985b37b5cd93d6eb0378fb24058d68d99fc918ba', 1, 1798897190.234665, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":2,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/trial/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0,"outcome":"complete 1 1"}');
INSERT INTO video_queue.imports VALUES ('outlet', 1, NULL, 'outlet.csv', '/srv/video-queue/catalogs', '1cbac56bdfb96f3f4d46c3998cff9f35f69dd5f47f34476e653294d792da2c2a', '86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b', '796f850c26e4d44d8848099486936793e1b6a97629a931bc1c3683b51439fd57', NULL, 1798897185.398428, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":12,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":12,"missing_images":0,"jobs":12,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/1/report.csv","unattended":true,"added":12,"changed":0,"dropped":0,"outcome":"complete 12 1"}');
INSERT INTO video_queue.imports VALUES ('shop', 1, NULL, 'shop.csv', '/srv/video-queue/catalogs', '7d2130f5a3cb694e754da96f1670fc3f8b5af1b797851cf0ced130e2b63bc10c', '833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7', 'e0740b4c237c63407d9f8c240d6164874f0b4b17cfd50e66f742d7b0e8a43fa9', NULL, 1798897195.025573, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/1/report.csv","unattended":true,"added":14,"changed":0,"dropped":0}');
INSERT INTO video_queue.imports VALUES ('outlet', 2, 1, 'outlet.csv', '/srv/video-queue/catalogs', 'f3fba92f830469e1db0c21be2fec3b89edc6a91192dec4bfb9f4890c9d3c98e5', '86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b', '0069b974f350f0227eb16c4357679b7a6164b2850c8f79edae27f0395b4d639e', NULL, 1798897188.70658, 'held', 'It would drop 11 of the catalog''s 12 products.', false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/2/report.csv","unattended":true,"added":0,"changed":0,"dropped":11}');
INSERT INTO video_queue.imports VALUES ('shop', 2, 1, 'shop.csv', '/srv/video-queue/catalogs', '6c6c9ea7b54e0d4eac341b83cc521f2515165698d289aea74b4ca8584c72db3e', '833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7', '428815f9cb0624f502586ae7456b3b5ca494e78824a8a09931012a4fc777b21f', NULL, 1798897199.94245, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/2/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"needs_attention 0"}');
INSERT INTO video_queue.imports VALUES ('later', 1, NULL, 'later.csv', '/srv/video-queue/catalogs', 'c43be504c9ebe4f797fad2d36ea74d7b955303be4df9cd72721ad149e637bd06', '0ff4ebb32a14e73a6efa3994ddef9ba16e3ee885b16e26ef9bb395e1595cc6a0', '43e7946c7ae2e5d142ebbae2fa2efcce7667216bfb6c1687befcf7c47ed79021', NULL, 1798897193.404685, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/later/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0}');
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'ready', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'leased', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'submitting', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'accepted', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'complete', 1, 0, 12);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'downloading', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('outlet', 'atlas', 'retry_wait', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'ready', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'leased', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'submitting', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'accepted', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'complete', 1, 0, 1);
INSERT INTO video_queue.job_counts VALUES ('trial', 'atlas', 'downloading', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('later', 'atlas', 'ready', 1, 0, 1);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'cancelled', 1, 0, 4);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 1, 0, 4);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 1, 1, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'ready', 2, 0, -2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 2, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'downloading', 2, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'review', 1, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'accepted', 1, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'needs_attention', 1, 0, 10);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'ready', 1, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'leased', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'retry_wait', 1, 0, 3);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'submitting', 1, 0, 1);
INSERT INTO video_queue.jobs VALUES (1, '3201694099d7d78a06c919009cb738db136bd4c4607de37aae7e2d3d944b8652', 'outlet', 'sock-0', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 1, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (2, 'f7ee8096a281c66e8492fe2091afca4e7281d6b1a55e3cd6ac901411df78cf23', 'outlet', 'sock-1', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 2, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (3, 'afd853d1c320a8a652a4d7341a23d9ed8c8cac991f53ddd9301d0fe18d7704d5', 'outlet', 'sock-2', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 3, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (4, 'ed725cc0d94f589b14f330b627d6e6499bb94db4b3a5217b3c56dc993245403a', 'outlet', 'sock-3', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 4, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (5, '093320f9d9babc1eaa7ccc2346ee2164379954d6f2bedf06d479f701487adfd7', 'outlet', 'sock-4', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 5, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (6, '55ff4d817fdea55cc739a1c7f5c467d6c3e83b3c75463efc828fcaaffb2d942b', 'outlet', 'sock-5', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 6, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (7, '901214f53e7d7da5c7028ec403bc8fbcb762c36fca6c768bedf09968600071f5', 'outlet', 'sock-6', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 7, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (8, '8107eb90ca691f906d9d1f3ed13c97eba66ec299e64d7e1f5fd0cf850854d490', 'outlet', 'sock-7', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 8, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (9, 'd5ef45f38c178ea82a9e2d58f2f89597a0be87e047f084d8a35a8f15609ed790', 'outlet', 'sock-8', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 9, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (10, '36507f6460a0bb123918115f3c921f8ad76aeb13205bfeb89eeee6270161e64e', 'outlet', 'sock-9', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 10, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (12, 'be7769b7c2b2523b597a65740617d53f2aa4aad5ccb571573f45341b362e4910', 'outlet', 'sock-11', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 12, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (11, 'a8ee3651712652380949d7b1d9a42c2f2c3c18fbaba9220558bd81289d3f7ca1', 'outlet', 'sock-10', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 11, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897188.342973, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539);
INSERT INTO video_queue.jobs VALUES (13, '88ba825549a23f4c020389677cd474fa08cd2c98efd68fea7b51d9b0d58b776f', 'trial', 'hat', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 13, 'ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Hat","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897192.920442, NULL, NULL, NULL, NULL, 1, 'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4', '9fcebbe189397bacccc2e63652c6060006e123eafa1b9f769006c28d2f051036', 2539);
INSERT INTO video_queue.jobs VALUES (14, 'f499e6b5adcc5ab7ca4a8f64aac1f750b4358997ac5664fbb03d715e401e33f1', 'later', 'coat', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 14, '45a0f4d4591c00b6685076b88cca6ee1953658c5aac0e03b6927f6eba8ea7cb7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Coat","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'ready', NULL, NULL, 1798897194.784371, 'buy', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (17, '89ac0082ae942d9f6abe0253439a12132f252d77fb64531b84ad316f7a565fd0', 'shop', 'reviewing', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 16, 'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'review', NULL, NULL, 1798897197.658862, NULL, NULL, NULL, NULL, 1, 'videos/shop/reviewing/a_en-us_9x16_89ac0082ae942d9f-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (18, '46afd4374024c1581eb427684df784928bd74ebed71d69e92dc82d60bc888063', 'shop', 'reviewing', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 16, 'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'review', NULL, NULL, 1798897197.658862, NULL, NULL, NULL, NULL, 1, 'videos/shop/reviewing/a_pl-pl_9x16_46afd4374024c158-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (19, '245038ea9a2e0d788a7ba62edfdef22ecfbdf25c0f9e53db1fb93b7a6b78376e', 'shop', 'rejected', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 17, '5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'cancelled', 'rejected', 'blurred', 1798897198.903607, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (15, '9ce6718feea4a6530ba4236b7049e6110a2eb37fa88715157585ebb217eb80de', 'shop', 'approved', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 15, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, 2, NULL, NULL, 'complete', NULL, NULL, 1798897199.835332, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_en-us_9x16_9ce6718feea4a653-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (25, 'fd7fd0ccd4778174cf0ce8ae751ba8034abcaf656f6229e01d46b75e016412de', 'shop', 'paused', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 20, 'd6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, 'paused', NULL, 'needs_attention', 'paused', NULL, 1798897196.716918, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (26, '6dd51f2af9f6b731f99bf0edafe2ce1892d76a5707f393f1c64d6280eff14fba', 'shop', 'paused', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 20, 'd6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, 'paused', NULL, 'needs_attention', 'paused', NULL, 1798897196.716918, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (21, '8f307a85c9210c24cb21ce7aea2e7981870d87d2cf3fc8c56ef5e21ebc99b860', 'shop', 'retaken', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 18, '533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897199.874764, NULL, NULL, NULL, NULL, 2, 'videos/shop/retaken/a_en-us_9x16_8f307a85c9210c24-take2.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (35, '445f04bc52a0957de0556a39d46ea362e65bcf566bd3d7d6e0c2b0cea8200647', 'shop', 'accepted', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 25, '173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'accepted', NULL, NULL, 1798897204.111819, 'collect', 1798897205.5785267, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (41, '674877b1bfd095414f63eb20052261e3aa3a83bbcf323bc8e4a3627fd56665c7', 'shop', 'photoless', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 28, NULL, NULL, NULL, 1, NULL, 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 'needs_attention', 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 1798897196.443857, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (42, '5103faef8fe857778e43ac0c90d87e998592a800714d915ae377d985002ba1d8', 'shop', 'photoless', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 28, NULL, NULL, NULL, 1, NULL, 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 'needs_attention', 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 1798897196.443857, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (23, '79ee66f169bc11d63c82eb1904d989035de70969a2032fa69da25f35afa8e5a8', 'shop', 'cancelled', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 19, '08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, 'cancelled', NULL, 'cancelled', 'cancelled', NULL, 1798897196.68402, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (24, 'e0c202c8bc2f89d0be6dc15674743db6012324ef77a7cbac7be075b104b30e0a', 'shop', 'cancelled', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 19, '08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, 'cancelled', NULL, 'cancelled', 'cancelled', NULL, 1798897196.68402, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (27, '0111bdd506d3cf6b7514e340489a5fc67cc8c52dd9d9e385452e764dc11a7c6e', 'shop', 'failed', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 21, 'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'charged_failure', 'It failed, and the provider may keep $0.25: Upstream error', 1798897197.041845, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (20, 'd99df70cb1bb11b833a6642e406aba2c71ca6724304b20dd56999498c08e3aab', 'shop', 'rejected', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 17, '5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'cancelled', 'rejected', 'blurred', 1798897198.903607, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (22, '4eef4673dd980e90d6322a0a9c74900e2639f8f95cfa79499f8727d8f8e7bc83', 'shop', 'retaken', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 18, '533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897199.874764, NULL, NULL, NULL, NULL, 2, 'videos/shop/retaken/a_pl-pl_9x16_4eef4673dd980e90-take2.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (36, '6aa1b3bbf6c1f25bad7bd49aec4e37f8fc4e88954bf93c04ab4115ca17218bbe', 'shop', 'accepted', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 25, '173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798897204.089116, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (39, '6b2a204e7b7f974e39306630ffd25889b19ee5a75bd128491efd897eb574afd9', 'shop', 'sending', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 27, '7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'submitting', NULL, NULL, 1798897205.272895, 'collect', 1798897210.272895, 'merchant@localhost:19121:9a7e', '62cd32fccd9d19d7', NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (28, '794044b35a96989f6417f957be1880058f746391e7b499eb03a089c6c44fe0f7', 'shop', 'failed', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 21, 'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'charged_failure', 'It failed, and the provider may keep $0.25: Upstream error', 1798897197.041845, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (29, '4e5b624062372e861e0202c1fb3db0be560f24412fad54204fd2733df4bc5f51', 'shop', 'resubmitted', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 22, '7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897199.906669, NULL, NULL, NULL, NULL, 1, 'videos/shop/resubmitted/a_en-us_9x16_4e5b624062372e86-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (30, '7558790ecf145528846df0b1d05b2fd3735b0480daaeb58b21f9c67ea87378c2', 'shop', 'resubmitted', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 22, '7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897199.906669, NULL, NULL, NULL, NULL, 1, 'videos/shop/resubmitted/a_pl-pl_9x16_7558790ecf145528-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (32, '764eae2c78960a981c4a1fbd21f5ee2aa708a1a8bc5b3030563fe24a05eea8b4', 'shop', 'charged', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 23, 'd31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798897198.040487, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (33, '64a262be62673100cfdb652d225312a379ccd4f6493c7c062f6e273ac58a0779', 'shop', 'uncharged', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 24, 'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798897198.040487, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (31, '5ba43056bfc223a94b8053759933434b87006f6b1186a43c970c56037e12b216', 'shop', 'charged', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 23, 'd31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798897198.040487, 'collect', 1798897206.25, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (37, '8fb8da61ef5769c0ea6247af85fa42876d1669d80efb9d62dab2f3c186b1e5c8', 'shop', 'retaking', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 26, '01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'accepted', NULL, NULL, 1798897204.111819, 'collect', 1798897205.5785728, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (16, 'f660dd26185ca2248807ee754b3fb9988031fccda7a9373cdcd5f013ce0e5cdc', 'shop', 'approved', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 15, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, 2, NULL, NULL, 'complete', NULL, NULL, 1798897199.835332, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_pl-pl_9x16_f660dd26185ca224-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (43, '993125c616239cbc8135ed45b0440455207737be74f850f264efa8eb13d83868', 'shop', 'approved', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 15, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"$14.99","locale":"en-US"}', 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897202.725339, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_en-us_9x16_993125c616239cbc-take1.mp4', 'd6ca79417d7b63fc295339cb526fb9c89d1724dadc673d7f12e30dc794c57628', 13104);
INSERT INTO video_queue.jobs VALUES (38, '34583ae511c4c7e539e4e427091730438808b4ea591a36137ee34a967f28ba76', 'shop', 'retaking', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 26, '01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798897204.089116, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (34, '65915e1ad21794d3b96a02ae5e3a16fb61d291bacd88fd45b5782453e83ee636', 'shop', 'uncharged', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 24, 'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798897198.040487, 'collect', 1798897206.25, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (44, 'b0a67a47e45fda8c283524e85457d7fc691bc89f0cbdc3e704af35e9569255c2', 'shop', 'approved', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 15, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"14,99 USD","locale":"pl-PL"}', 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798897202.725339, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_pl-pl_9x16_b0a67a47e45fda8c-take1.mp4', '3cef5bc7d2d4c96e8022f307fe86f1b0978889f8bd9fcc46d719034054db89be', 13182);
INSERT INTO video_queue.jobs VALUES (40, '4271aba50213c81fc5fdd602d3a4cabbe7625f30aaf8eeff227bcb546acbdbdb', 'shop', 'sending', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 27, '7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798897205.272895, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.products VALUES ('outlet', 'sock-0', 'e7bfb62afbbbfb06daca1263d9920683735bad94795325beffeef691b1f3171d', 'Sock', '["sock-0"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-1', '426f8cecda43c98a474f3236b92fe199aafd75439622999e3316424e82bd26e9', 'Sock', '["sock-1"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-2', 'a36600602487b68c498ea5aa10bb69af07d8ab88bafc51d266419593c7b47588', 'Sock', '["sock-2"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-3', 'ffbc464c5782c15b838c721699c7ce1382ab1fc8ae0944c21b299135c690fc5e', 'Sock', '["sock-3"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-4', '18983c0a91078626dca0eb5d6ec78c358dae7e48b80bc98f1f1609c10b104da5', 'Sock', '["sock-4"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-5', 'c33b0a35a1b1d6eefda64b05eb2a96777b40b091f988180a8b03e9c94869bb8b', 'Sock', '["sock-5"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-6', 'e32f04274e2d0d485df80dc7d047e8db0a2efab73128e8037d27511d7e719889', 'Sock', '["sock-6"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-7', 'eb65376a878757e41cc60bcf46e7bb9e9f926a89de0d8763f671ab10d4b77e9f', 'Sock', '["sock-7"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-8', '7f3263ed86cb7057664ee88edbd6085fa330d1d8578eb42a8c64b88d6b4ea981', 'Sock', '["sock-8"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-9', '231fe85a758f50571e2d97fa7433fe869445784b8a58116fc44f64aced586ec2', 'Sock', '["sock-9"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-10', '3aca8387d95e469e270f77122402c54cb762d41b9c8be8cb3d6a534fbe19a792', 'Sock', '["sock-10"]');
INSERT INTO video_queue.products VALUES ('outlet', 'sock-11', '9f66944d27d293098568a2b890d3ad1970f6aca979c62224ea74e85f0df4275a', 'Sock', '["sock-11"]');
INSERT INTO video_queue.products VALUES ('trial', 'hat', 'd4924911ca856dd8c2a905b4a5ea0ddee45cd3899ed9e478867915cec0ddc107-sampled', 'Hat', '["hat"]');
INSERT INTO video_queue.products VALUES ('later', 'coat', 'c90794490b96ed3296b754bc37f0cb00095ce8fc8ea291887ab32f22dd7b7046', 'Coat', '["coat"]');
INSERT INTO video_queue.products VALUES ('shop', 'reviewing', 'd73cc634a71c56d4bdda8822e4c1a0805e75ff739ffaad082d6c66ca280e715a', 'reviewing', '["reviewing"]');
INSERT INTO video_queue.products VALUES ('shop', 'rejected', '8e6cf06a9fd926b5ad647bd5506954b9161392f0c98deb9a96f5efa3a2c2b98d', 'rejected', '["rejected"]');
INSERT INTO video_queue.products VALUES ('shop', 'retaken', 'db9ee9fbbf3279fd240c1f1d29a9dce0cba4d5f0b791ad9e5bd73143b14cab34', 'retaken', '["retaken"]');
INSERT INTO video_queue.products VALUES ('shop', 'cancelled', '3fff96100c36d7357e78720f9b2889a4c60ff459fdbb35ceb68480e84ff9dcf0', 'cancelled', '["cancelled"]');
INSERT INTO video_queue.products VALUES ('shop', 'paused', '61ebcce4543629efc66329f2519911a32f86d29ce47755cbf726f7fb15adfaf3', 'paused', '["paused"]');
INSERT INTO video_queue.products VALUES ('shop', 'failed', 'dada6aa272bf8916c784596d2e353442637714d8a844ba380a413a47291768f9', 'failed', '["failed"]');
INSERT INTO video_queue.products VALUES ('shop', 'resubmitted', '18a68956b74ac439ad4d7f2d509ef0a221f3f71da1e9623fca101c37ac4bb1e1', 'resubmitted', '["resubmitted"]');
INSERT INTO video_queue.products VALUES ('shop', 'charged', '9da00954d8cf0aab87b2bdbcd66431579260ceadd68f8fdcaa6a746368777733', 'charged', '["charged"]');
INSERT INTO video_queue.products VALUES ('shop', 'uncharged', 'f7883dcc77389c0f03f835274716f2b0d9d24cdb00512e3e490cc964f49018cc', 'uncharged', '["uncharged"]');
INSERT INTO video_queue.products VALUES ('shop', 'accepted', 'd93a290060b8a90ad2b5ae636795cc76d3e20e4d61cf5eb47d288b609a5a600a', 'accepted', '["accepted"]');
INSERT INTO video_queue.products VALUES ('shop', 'retaking', '49da51ad73df0d066206e99d37d9e0e0c9e7e5d5f867e8555405661d6c807a29', 'retaking', '["retaking"]');
INSERT INTO video_queue.products VALUES ('shop', 'sending', '92b11239616bdccdcfcbf08b250d1d85339ba653606b874526ec6a4ddcfa2906', 'sending', '["sending"]');
INSERT INTO video_queue.products VALUES ('shop', 'photoless', 'b46d2d06aec7f5db11aaf67cf84c52f0c5f1c69b8a9d4b116342a6de17beb75f', 'photoless', '["photoless"]');
INSERT INTO video_queue.products VALUES ('shop', 'approved', '17855ee690820ec053c50a15f20aeb199776c9ae7a4ad314f24fb280c96ef227', 'approved', '["approved"]');
INSERT INTO video_queue.providers VALUES ('atlas', NULL, NULL, NULL, 0, 0);
INSERT INTO video_queue.runs VALUES ('c6f749ba-4684-42c4-9cb5-6276b1686764', NULL, 1798897196.68849);
INSERT INTO video_queue.runs VALUES ('bdb34364-1fc4-4d9e-9b42-072c9b797c6f', NULL, 1798897197.324946);
INSERT INTO video_queue.runs VALUES ('c72eebec-2cbc-4344-8639-873440e1efaa', NULL, 1798897198.606018);
INSERT INTO video_queue.runs VALUES ('dfb90856-d47a-4f98-aa8b-d8dddc6159cc', NULL, 1798897199.593341);
INSERT INTO video_queue.runs VALUES ('7cf5e3ca-a24d-45c7-acdc-c7c038cf2228', NULL, 1798897200.141272);
INSERT INTO video_queue.runs VALUES ('e52d5a27-bafb-4cdb-b42f-3641f3cf0314', NULL, 1798897201.298114);
INSERT INTO video_queue.runs VALUES ('bc8d1b27-6e63-4fd5-b9c9-6809619939ee', NULL, 1798897202.116786);
INSERT INTO video_queue.runs VALUES ('5130ea02-66fb-4738-aa57-d694d5ab9be7', NULL, 1798897203.253735);
INSERT INTO video_queue.runs VALUES ('18797cb1-2c4f-42c2-b59a-07310e930039', NULL, 1798897204.312509);
INSERT INTO video_queue.runs VALUES ('394e40c0-c675-4fcb-85f3-5afcd4bef609', NULL, 1798897204.920624);
INSERT INTO video_queue.runs VALUES ('df4e705a-1b01-493d-be61-19487638051f', NULL, 1798897205.953115);
INSERT INTO video_queue.runs VALUES ('3f44709a-80fc-4d5f-ae1f-024460d8c29f', NULL, 1798897206.588914);
INSERT INTO video_queue.runs VALUES ('5c030e04-276e-4922-b1c2-9a494725b3e3', NULL, 1798897211.025184);
INSERT INTO video_queue.runs VALUES ('01424279-8ff2-425e-b423-e487f4f9b9b7', NULL, 1798897211.776833);
INSERT INTO video_queue.runs VALUES ('bf51ccbe-f881-41b9-a582-4a3c8a4fb8e4', NULL, 1798897213.014135);
INSERT INTO video_queue.takes VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '52c1735f894a20afc8d49bf1bd1c4d113c2035087f6fcacef25a0e936e3457aa', 2539, 6, 36, 64, '{}', 1798897188.342973, NULL);
INSERT INTO video_queue.takes VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, 'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4', '9fcebbe189397bacccc2e63652c6060006e123eafa1b9f769006c28d2f051036', 2539, 6, 36, 64, '{}', 1798897192.920442, NULL);
INSERT INTO video_queue.takes VALUES ('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', 1, 1, 'clips/a3/a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784-take1.mp4', 'b6a63e569c96c37b63429aa52df5ee13b341e19cdbbc183e13a74aa1f20a63c7', 2539, 6, 36, 64, '{}', 1798897197.082801, NULL);
INSERT INTO video_queue.takes VALUES ('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', 1, 1, 'clips/52/5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95-take1.mp4', '5d3564cadbf72d5c5390ef35cf99bf88ec5d713ce23155fbf33decb9ecf8d2ca', 2539, 6, 36, 64, '{}', 1798897197.082801, 'rejected');
INSERT INTO video_queue.takes VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 1, 1, 'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take1.mp4', '7bb8cf3169dd0a88218894e0deb7af9a57294ec1bc9199e6b8417a2b4c3947f1', 2539, 6, 36, 64, '{}', 1798897197.082801, 'rejected');
INSERT INTO video_queue.takes VALUES ('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', 1, 1, 'clips/c4/c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10-take1.mp4', 'a9f02814a147ec313b7289d012c2a5de506b3a5f91403ecafc1887a7dd326481', 2539, 6, 36, 64, '{}', 1798897197.082801, 'approved');
INSERT INTO video_queue.takes VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 2, 2, 'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take2.mp4', '99e9cf7ea0a050b8207f674ef5ebfbd4a61f64c4c8c91408901393b245deb95f', 2539, 6, 36, 64, '{}', 1798897199.198674, 'approved');
INSERT INTO video_queue.takes VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 1, 2, 'clips/7b/7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4-take1.mp4', '979a5d911bc5f95b86f44cbefe1e17d8f757360cde0e7824a433b1bbd61e8221', 2539, 6, 36, 64, '{}', 1798897199.217602, 'approved');
INSERT INTO video_queue.takes VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 1, 1, 'clips/01/01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7-take1.mp4', '343f316a02e82a36660bde9cda6ec931066c349d8b72b03be915af7195c5c82e', 2539, 6, 36, 64, '{}', 1798897197.082801, 'rejected');
INSERT INTO video_queue.totals VALUES ('outlet', '2027-01', 250000, 0, 1, 1, 0);
INSERT INTO video_queue.totals VALUES ('trial', '2027-01', 250000, 0, 1, 1, 0);
INSERT INTO video_queue.totals VALUES ('shop', '2027-01', 3500000, 250000, 14, 11, 0);
INSERT INTO video_queue.workers VALUES ('merchant@localhost:19121:9a7e', NULL, 1798897210.034101);
SELECT pg_catalog.setval('video_queue.history_pk_seq', 237, true);
SELECT pg_catalog.setval('video_queue.jobs_pk_seq', 44, true);
ALTER TABLE ONLY video_queue.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY video_queue.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (clip_key, number);
ALTER TABLE ONLY video_queue.catalogs
    ADD CONSTRAINT catalogs_pkey PRIMARY KEY (name);
ALTER TABLE ONLY video_queue.clips
    ADD CONSTRAINT clips_pkey PRIMARY KEY (key);
ALTER TABLE ONLY video_queue.copy_edits
    ADD CONSTRAINT copy_edits_pkey PRIMARY KEY (catalog, product_id, source_sha256);
ALTER TABLE ONLY video_queue.earlier_spans
    ADD CONSTRAINT earlier_spans_pkey PRIMARY KEY (job, wanted_from);
ALTER TABLE ONLY video_queue.history
    ADD CONSTRAINT history_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY video_queue.images
    ADD CONSTRAINT images_pkey PRIMARY KEY (url_sha256);
ALTER TABLE ONLY video_queue.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (catalog, number);
ALTER TABLE ONLY video_queue.inbox_entries
    ADD CONSTRAINT inbox_entries_pkey PRIMARY KEY (key);
ALTER TABLE ONLY video_queue.job_counts
    ADD CONSTRAINT job_counts_pkey PRIMARY KEY (catalog, provider, state, wanted_from, wanted_until);
ALTER TABLE ONLY video_queue.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (pk);
ALTER TABLE ONLY video_queue.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (catalog, product_id);
ALTER TABLE ONLY video_queue.providers
    ADD CONSTRAINT providers_pkey PRIMARY KEY (name);
ALTER TABLE ONLY video_queue.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY video_queue.takes
    ADD CONSTRAINT takes_pkey PRIMARY KEY (clip_key, number);
ALTER TABLE ONLY video_queue.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (catalog, month);
ALTER TABLE ONLY video_queue.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (still);
ALTER TABLE ONLY video_queue.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (name);
CREATE INDEX attempts_by_outcome ON video_queue.attempts USING btree (outcome);
CREATE INDEX attempts_by_provider_id ON video_queue.attempts USING btree (provider_job_id) WHERE (provider_job_id IS NOT NULL);
CREATE INDEX attempts_by_time ON video_queue.attempts USING btree (provider, created_at);
CREATE INDEX history_by_job ON video_queue.history USING btree (job);
CREATE INDEX jobs_by_clip ON video_queue.jobs USING btree (clip_key);
CREATE UNIQUE INDEX jobs_by_id ON video_queue.jobs USING btree (id);
CREATE INDEX jobs_by_product ON video_queue.jobs USING btree (catalog, product_id);
CREATE INDEX jobs_by_state ON video_queue.jobs USING btree (catalog, state, entered_at);
CREATE INDEX jobs_due ON video_queue.jobs USING btree (queue, due_at, pk) WHERE (due_at IS NOT NULL);
CREATE INDEX jobs_to_buy ON video_queue.jobs USING btree (catalog, provider, priority DESC, turn, pk) WHERE ((queue)::text = 'buy'::text);
CREATE INDEX jobs_to_review ON video_queue.jobs USING btree (catalog, state, entered_at) WHERE (((state)::text = 'review'::text) AND (wanted_until IS NULL));
CREATE UNIQUE INDEX one_live_attempt_for_each_take ON video_queue.attempts USING btree (clip_key, take) WHERE ((outcome)::text = ANY ((ARRAY['sending'::character varying, 'unknown'::character varying, 'accepted'::character varying, 'succeeded'::character varying])::text[]));
