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
INSERT INTO video_queue.attempts VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, 1, 'outlet', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:6193', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/b727d92faa5c42b584ab768ec8afe1c3.jpg","prompt":"Hook a for Sock","duration":6,"ratio":"9:16"}', 'ba4352148e096f1428ff139630c9dc87b5d693da1d26502884f6c26922725a68', 250000, 250000, 1798900763.355226, 1798900768.355226, 'succeeded', false, 1798900763.404657, 1798900763.482375, 1798900763.482375, 0.045000000000000005, 'request-f87fbc21728b4d53b51352c0f4e57db5', 'f87fbc21728b4d53b51352c0f4e57db5', NULL, 200, NULL, NULL, '[[1798900763.482375,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, 13, 'trial', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:1816', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/6b8bbbf546b64c829bdd7cae86efe66f.jpg","prompt":"Hook a for Hat","duration":6,"ratio":"9:16"}', 'e3a4050fad3c520e6b3f716d6733ea997917ed0d18f50313d7ee6cc75022365e', 250000, 250000, 1798900771.619514, 1798900776.619514, 'succeeded', false, 1798900771.63434, 1798900771.700006, 1798900771.700006, 0.045000000000000005, 'request-f0faf6ae1bd04fac997aa46f31ce2e3e', 'f0faf6ae1bd04fac997aa46f31ce2e3e', NULL, 200, NULL, NULL, '[[1798900771.700006,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97', 1, 1, 15, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:ff8d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ceca3a9c60f04b5dbe394b429055eedd.jpg","prompt":"Hook a for Fez","duration":6,"ratio":"9:16"}', 'ff57c47d3461508455fe0254b9f5ab1997b11eba79835b5e998cd5d210a39ba5', 250000, 250000, 1798900778.058242, 1798900783.058242, 'succeeded', false, 1798900778.075009, 1798900778.141041, 1798900778.141041, 0.045000000000000005, 'request-f0f70f4da1e744929dc3b871ead058f0', 'f0f70f4da1e744929dc3b871ead058f0', NULL, 200, NULL, NULL, '[[1798900778.141041,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812', 1, 1, 16, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:ff8d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ceca3a9c60f04b5dbe394b429055eedd.jpg","prompt":"Hook a for Beret","duration":6,"ratio":"9:16"}', '0b73cf3fb8ac190afa2bb536294e688b020f7471064feeea0fa4de49424fd93a', 250000, 250000, 1798900778.058242, 1798900783.058242, 'succeeded', false, 1798900778.075009, 1798900778.163538, 1798900778.163538, 0.045000000000000005, 'request-e3b10af723b64e139b644866a2ac6f5e', 'e3b10af723b64e139b644866a2ac6f5e', NULL, 200, NULL, NULL, '[[1798900778.163538,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b', 1, 1, 17, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:ff8d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ceca3a9c60f04b5dbe394b429055eedd.jpg","prompt":"Hook a for Turban","duration":6,"ratio":"9:16"}', '6470d39c2b4507676ff85eb05d13b3755d0333e8db41e1c2879b99aeaca8aac1', 250000, 250000, 1798900778.058242, 1798900783.058242, 'succeeded', false, 1798900778.088955, 1798900778.18485, 1798900778.18485, 0.045000000000000005, 'request-aecdfeaa6608424aa6a09027a69c6579', 'aecdfeaa6608424aa6a09027a69c6579', NULL, 200, NULL, NULL, '[[1798900778.18485,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183', 1, 1, 18, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:8d62', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ad582182042643379431a470e555f35c.jpg","prompt":"Hook b for Fez","duration":6,"ratio":"9:16"}', 'c1f5ac326c9ef1272d88ddcdeb6f74e6fde4e787e262b95d059590584e14032b', 250000, 250000, 1798900781.536608, 1798900786.536608, 'succeeded', false, 1798900781.550904, 1798900781.617838, 1798900781.617838, 0.045000000000000005, 'request-7f82a4e9c9b3490cb9e2b6d30f6ee4db', '7f82a4e9c9b3490cb9e2b6d30f6ee4db', NULL, 200, NULL, NULL, '[[1798900781.617838,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4', 1, 1, 19, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:8d62', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ad582182042643379431a470e555f35c.jpg","prompt":"Hook b for Beret","duration":6,"ratio":"9:16"}', 'e75e2b650e77cc92b41a6d0e4a10d8447ff320310cbb3df02f6c46f6ce628822', 250000, 250000, 1798900781.536608, 1798900786.536608, 'succeeded', false, 1798900781.550904, 1798900781.625678, 1798900781.625678, 0.045000000000000005, 'request-822441dab5754cd3b35ea5d70af9dc08', '822441dab5754cd3b35ea5d70af9dc08', NULL, 200, NULL, NULL, '[[1798900781.625678,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91', 1, 1, 20, 'spring', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:8f57', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ecc913b4157041aaa4973fbbf861d37c.jpg","prompt":"Hook a for Red fez","duration":6,"ratio":"9:16"}', 'a7d3ac15f219e9a12a4ca63d657111bb4216a959aa2e7e650e4736a8662a9662', 250000, 250000, 1798900786.069394, 1798900791.069394, 'succeeded', false, 1798900786.14835, 1798900786.232981, 1798900786.232981, 0.045000000000000005, 'request-00db684bfba94683a759161fa9c2e7ed', '00db684bfba94683a759161fa9c2e7ed', NULL, 200, NULL, NULL, '[[1798900786.232981,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', 1, 1, 21, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for approved","duration":6,"ratio":"9:16"}', 'ed95e475a4dc65d4ea795dbe8c92e07a8accc2ff77395fa7d319da78b9fc205c', 250000, 250000, 1798900795.146447, 1798900800.146447, 'succeeded', false, 1798900795.18786, 1798900795.381071, 1798900795.381071, 0.045000000000000005, 'request-7d53402e41ef4f7bbcb0ce76eacc1ef2', '7d53402e41ef4f7bbcb0ce76eacc1ef2', NULL, 200, NULL, NULL, '[[1798900795.381071,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 1, 1, 35, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}', '9f3e9a3d5c9c93a260f56a2336608342eabd49fa8b6d136f2a8c87cca46cce50', 250000, 250000, 1798900795.146447, 1798900795.200209, 'abandoned', false, NULL, NULL, 1798900800.745834, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', 1, 1, 33, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for failed","duration":6,"ratio":"9:16"}', '04df92bbb9c7ade90d7f6bab58d621ab5303650d9cebfa5aacf6caf57f346445', 250000, 250000, 1798900795.146447, 1798900800.146447, 'failed', false, 1798900795.200209, 1798900795.475213, 1798900795.475213, NULL, 'request-f94f73656f5248c3b3dcbfcbd0d51aa1', 'f94f73656f5248c3b3dcbfcbd0d51aa1', NULL, 200, 'provider_error', 'Upstream error', '[[1798900795.475213,"failed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', 1, 1, 23, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for reviewing","duration":6,"ratio":"9:16"}', '30f6cbd06c478449b5cb001554f93bae7f772eb1438a2bef881f5aceaf61c8ea', 250000, 250000, 1798900795.146447, 1798900800.146447, 'succeeded', false, 1798900795.18786, 1798900795.475213, 1798900795.475213, 0.045000000000000005, 'request-7db14b2e7f1644b681ec2c086637bbbb', '7db14b2e7f1644b681ec2c086637bbbb', NULL, 200, NULL, NULL, '[[1798900795.475213,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', 1, 1, 26, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for rejected","duration":6,"ratio":"9:16"}', 'bac8c0eaeb6b962c19c5ec66389dec64f4f427b2237fa8664787a8d067a7556d', 250000, 250000, 1798900795.146447, 1798900800.146447, 'succeeded', false, 1798900795.18786, 1798900795.475213, 1798900795.475213, 0.045000000000000005, 'request-c5c5252a5f4c46738ddb68b14a0bb7ee', 'c5c5252a5f4c46738ddb68b14a0bb7ee', NULL, 200, NULL, NULL, '[[1798900795.475213,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 1, 1, 27, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}', '5714c76b913e569bb06b05d8b4eeddfbb2efdf0acb9bd7cd00b55cf8fb888c57', 250000, 250000, 1798900795.146447, 1798900800.146447, 'succeeded', false, 1798900795.200209, 1798900795.475213, 1798900795.475213, 0.045000000000000005, 'request-509338fcca51408a84dc69a5d2ca0234', '509338fcca51408a84dc69a5d2ca0234', NULL, 200, NULL, NULL, '[[1798900795.475213,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 1, 1, 43, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}', '1d87bf9ad1b73c111af82ec5216b57f622eec668dacc3e49b631d991c6aedcab', 250000, 250000, 1798900795.146447, 1798900800.146447, 'succeeded', false, 1798900795.200209, 1798900795.475213, 1798900795.475213, 0.045000000000000005, 'request-bbdd63509b71440cb67406e3ec9e333a', 'bbdd63509b71440cb67406e3ec9e333a', NULL, 200, NULL, NULL, '[[1798900795.475213,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', 1, 1, 37, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for charged","duration":6,"ratio":"9:16"}', '1bb1d84d9a20505f05596389cff1b2b70e6aab6b60cf3153f25562d853e14385', 250000, 250000, 1798900795.146447, 1798900795.200209, 'unknown', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', 1, 1, 39, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:694d', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/c38c1b707b1b4282b9f8825f16f5e863.jpg","prompt":"Hook a for uncharged","duration":6,"ratio":"9:16"}', '0723e10f221948fabf29543f2d9bd71b2b4098207a84cf286abc3f730671d688', 250000, 250000, 1798900795.146447, 1798900795.200209, 'unknown', false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'no_reply', 'RemoteProtocolError: Server disconnected without sending a response.', '[]', NULL);
INSERT INTO video_queue.attempts VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 2, 2, 27, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:1905', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/247396c2002f45babd64a0e01bd0b72c.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}', 'f21fc81cecc81379dc04d61c12ffd3c1cac58161ba435552d987abad6884510d', 250000, 250000, 1798900800.910977, 1798900805.910977, 'succeeded', false, 1798900800.957676, 1798900801.021622, 1798900801.021622, 0.045000000000000005, 'request-7de7874835d848c3a87bb4859831eebf', '7de7874835d848c3a87bb4859831eebf', NULL, 200, NULL, NULL, '[[1798900801.021622,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 2, 1, 35, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:30644:1905', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/247396c2002f45babd64a0e01bd0b72c.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}', '23a7f16c84805b6d3ff13347934f639cbe4d77bc5dc4387b2e4e22a1e02ed779', 250000, 250000, 1798900800.910977, 1798900805.910977, 'succeeded', false, 1798900800.968964, 1798900801.03983, 1798900801.03983, 0.045000000000000005, 'request-613a321a19a449cc8ac31a6f8c786b5f', '613a321a19a449cc8ac31a6f8c786b5f', NULL, 200, NULL, NULL, '[[1798900801.03983,"completed"]]', '{"charge_status":"charged"}');
INSERT INTO video_queue.attempts VALUES ('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', 1, 1, 41, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:5041:f317', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ae6bf2ff7cc941b096ada90918d873d4.jpg","prompt":"Hook a for accepted","duration":6,"ratio":"9:16"}', '15d43be29d9b3b1a09ee0b1ef769dca1f3d8c650fcfa65ace55e11812b303afb', 250000, 250000, 1798900834.624539, 1798900839.624539, 'accepted', true, 1798900834.686716, 1798900845.272783, NULL, NULL, 'request-29435ecf3c0e464dbb3f6024117d5268', '29435ecf3c0e464dbb3f6024117d5268', NULL, 200, NULL, NULL, '[[1798900835.005205,"processing"]]', NULL);
INSERT INTO video_queue.attempts VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 2, 2, 43, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:5041:f317', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/ae6bf2ff7cc941b096ada90918d873d4.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}', '7a4551243ea00741cce00eea617e141c2bc225d1c65cebd95f1cc5bdca2dcd0e', 250000, 250000, 1798900834.624539, 1798900839.624539, 'accepted', true, 1798900834.686716, 1798900845.272783, NULL, NULL, 'request-3ca7307a3ccf42a6b54f1d8a3e66edbf', '3ca7307a3ccf42a6b54f1d8a3e66edbf', NULL, 200, NULL, NULL, '[[1798900835.029168,"processing"]]', NULL);
INSERT INTO video_queue.attempts VALUES ('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', 1, 1, 45, 'shop', 'atlas', 'bytedance/seedance-2.0/image-to-video', '5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc', 'merchant@localhost:6251:048c', '0.1.0', '1', '{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:37705/uploads/1050c99ee31d4eca843f63eb99d221a6.jpg","prompt":"Hook a for sending","duration":6,"ratio":"9:16"}', '4885016ea313bf7e4d6f51dfdd1ee60388e077db8d1cdf91d2198b250c7c01bb', 250000, 250000, 1798900845.41032, 1798900850.41032, 'sending', true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '[]', NULL);
INSERT INTO video_queue.catalogs VALUES ('outlet', 2, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.catalogs VALUES ('trial', 1, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":null,"rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.catalogs VALUES ('shop', 2, 2, 2, 2, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":true,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.catalogs VALUES ('later', 1, 1, 1, 1, '{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', true);
INSERT INTO video_queue.catalogs VALUES ('spring', 3, 3, 3, 3, '{"budget":"50","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}', false);
INSERT INTO video_queue.clips VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4', 1, 1, NULL, NULL, '{}');
INSERT INTO video_queue.clips VALUES ('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91', 1, 1, NULL, NULL, '{}');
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
INSERT INTO video_queue.earlier_spans VALUES (15, 1, 2);
INSERT INTO video_queue.earlier_spans VALUES (16, 1, 2);
INSERT INTO video_queue.history VALUES (1, 1, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (2, 2, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (3, 3, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (4, 4, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (5, 5, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (6, 6, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (7, 7, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (8, 8, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (9, 9, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (10, 10, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (11, 11, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (12, 12, 1798900763.156948, 'merchant@localhost:30644:6193', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (13, 1, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (14, 2, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (15, 3, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (16, 4, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (17, 5, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (18, 6, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (19, 7, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (20, 8, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (21, 9, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (22, 10, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (23, 11, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (24, 12, 1798900763.355226, 'merchant@localhost:30644:6193', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (25, 1, 1798900763.404657, 'merchant@localhost:30644:6193', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (26, 1, 1798900763.482375, 'merchant@localhost:30644:6193', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (27, 1, 1798900763.522841, 'merchant@localhost:30644:6193', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (28, 1, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (29, 2, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (30, 2, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (31, 3, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (32, 3, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (33, 4, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (34, 4, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (35, 5, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (36, 5, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (37, 6, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (38, 6, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (39, 7, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (40, 7, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (41, 8, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (42, 8, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (43, 9, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (44, 9, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (45, 10, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (46, 10, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (47, 11, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (48, 11, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (49, 12, 1798900763.522841, 'merchant@localhost:30644:6193', 'retry_wait', 'review', NULL);
INSERT INTO video_queue.history VALUES (50, 12, 1798900763.522841, 'merchant@localhost:30644:6193', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (51, 13, 1798900771.547843, 'merchant@localhost:30644:1816', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (52, 13, 1798900771.619514, 'merchant@localhost:30644:1816', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (53, 13, 1798900771.63434, 'merchant@localhost:30644:1816', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (54, 13, 1798900771.700006, 'merchant@localhost:30644:1816', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (55, 13, 1798900771.711253, 'merchant@localhost:30644:1816', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (56, 13, 1798900771.711253, 'merchant@localhost:30644:1816', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (57, NULL, 1798900775.002349, 'merchant@localhost:30644', NULL, NULL, 'paused the catalog later');
INSERT INTO video_queue.history VALUES (58, 15, 1798900777.973355, 'merchant@localhost:30644:ff8d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (59, 16, 1798900777.973355, 'merchant@localhost:30644:ff8d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (60, 17, 1798900777.973355, 'merchant@localhost:30644:ff8d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (61, 15, 1798900778.058242, 'merchant@localhost:30644:ff8d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (62, 16, 1798900778.058242, 'merchant@localhost:30644:ff8d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (63, 17, 1798900778.058242, 'merchant@localhost:30644:ff8d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (64, 15, 1798900778.075009, 'merchant@localhost:30644:ff8d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (65, 16, 1798900778.075009, 'merchant@localhost:30644:ff8d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (66, 17, 1798900778.088955, 'merchant@localhost:30644:ff8d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (67, 15, 1798900778.141041, 'merchant@localhost:30644:ff8d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (68, 16, 1798900778.163538, 'merchant@localhost:30644:ff8d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (69, 15, 1798900778.169083, 'merchant@localhost:30644:ff8d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (70, 15, 1798900778.169083, 'merchant@localhost:30644:ff8d', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (71, 17, 1798900778.18485, 'merchant@localhost:30644:ff8d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (72, 16, 1798900778.193816, 'merchant@localhost:30644:ff8d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (73, 16, 1798900778.193816, 'merchant@localhost:30644:ff8d', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (74, 17, 1798900778.20461, 'merchant@localhost:30644:ff8d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (75, 17, 1798900778.20461, 'merchant@localhost:30644:ff8d', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (76, 18, 1798900781.45843, 'merchant@localhost:30644:8d62', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (77, 19, 1798900781.45843, 'merchant@localhost:30644:8d62', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (78, 19, 1798900781.536608, 'merchant@localhost:30644:8d62', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (79, 18, 1798900781.536608, 'merchant@localhost:30644:8d62', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (80, 19, 1798900781.550904, 'merchant@localhost:30644:8d62', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (81, 18, 1798900781.550904, 'merchant@localhost:30644:8d62', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (82, 18, 1798900781.617838, 'merchant@localhost:30644:8d62', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (83, 19, 1798900781.625678, 'merchant@localhost:30644:8d62', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (84, 18, 1798900781.641329, 'merchant@localhost:30644:8d62', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (85, 18, 1798900781.641329, 'merchant@localhost:30644:8d62', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (86, 19, 1798900781.660021, 'merchant@localhost:30644:8d62', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (87, 19, 1798900781.660021, 'merchant@localhost:30644:8d62', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (88, 20, 1798900785.684683, 'merchant@localhost:30644:8f57', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (89, 20, 1798900786.069394, 'merchant@localhost:30644:8f57', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (90, 20, 1798900786.14835, 'merchant@localhost:30644:8f57', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (91, 20, 1798900786.232981, 'merchant@localhost:30644:8f57', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (92, 20, 1798900786.247618, 'merchant@localhost:30644:8f57', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (93, 20, 1798900786.247618, 'merchant@localhost:30644:8f57', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (94, 29, 1798900794.902759, 'merchant@localhost:30644', NULL, NULL, 'decision: cancel (discontinued)');
INSERT INTO video_queue.history VALUES (95, 30, 1798900794.902759, 'merchant@localhost:30644', NULL, NULL, 'decision: cancel (discontinued)');
INSERT INTO video_queue.history VALUES (96, 29, 1798900794.902759, 'merchant@localhost:30644', 'ready', 'cancelled', 'cancelled');
INSERT INTO video_queue.history VALUES (97, 30, 1798900794.902759, 'merchant@localhost:30644', 'ready', 'cancelled', 'cancelled');
INSERT INTO video_queue.history VALUES (98, 31, 1798900794.941922, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (99, 32, 1798900794.941922, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (100, 31, 1798900794.941922, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (101, 32, 1798900794.941922, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (102, 41, 1798900794.980512, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (103, 42, 1798900794.980512, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (104, 41, 1798900794.980512, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (105, 42, 1798900794.980512, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (106, 45, 1798900795.022273, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (107, 46, 1798900795.022273, 'merchant@localhost:30644', NULL, NULL, 'decision: pause');
INSERT INTO video_queue.history VALUES (108, 45, 1798900795.022273, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (109, 46, 1798900795.022273, 'merchant@localhost:30644', 'ready', 'needs_attention', 'paused');
INSERT INTO video_queue.history VALUES (110, 21, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (111, 22, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (112, 23, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (113, 24, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (114, 25, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (115, 26, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (116, 27, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (117, 28, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (118, 33, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (119, 34, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (120, 35, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (121, 36, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (122, 37, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (123, 38, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (124, 39, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (125, 40, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (126, 43, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (127, 44, 1798900795.063594, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (128, 21, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (129, 22, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (130, 23, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (131, 24, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (132, 26, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (133, 27, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (134, 28, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (135, 33, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (136, 25, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (137, 34, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (138, 35, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (139, 36, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (140, 37, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (141, 38, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (142, 39, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (143, 40, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (144, 43, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (145, 44, 1798900795.146447, 'merchant@localhost:30644:694d', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (146, 21, 1798900795.18786, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (147, 23, 1798900795.18786, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (148, 26, 1798900795.18786, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (149, 27, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (150, 33, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (151, 43, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (152, 35, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (153, 37, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (154, 39, 1798900795.200209, 'merchant@localhost:30644:694d', 'submitting', 'submitting', 'unknown_submit');
INSERT INTO video_queue.history VALUES (155, 21, 1798900795.381071, 'merchant@localhost:30644:694d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (156, 23, 1798900795.475213, 'merchant@localhost:30644:694d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (157, 26, 1798900795.475213, 'merchant@localhost:30644:694d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (158, 27, 1798900795.475213, 'merchant@localhost:30644:694d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (159, 33, 1798900795.475213, 'merchant@localhost:30644:694d', 'accepted', 'needs_attention', 'charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO video_queue.history VALUES (160, 43, 1798900795.475213, 'merchant@localhost:30644:694d', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (161, 34, 1798900795.475213, 'merchant@localhost:30644:694d', 'retry_wait', 'needs_attention', 'charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO video_queue.history VALUES (162, 22, 1798900795.758984, 'merchant@localhost:30644:694d', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (163, 24, 1798900795.758984, 'merchant@localhost:30644:694d', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (164, 25, 1798900795.758984, 'merchant@localhost:30644:694d', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (165, 28, 1798900795.758984, 'merchant@localhost:30644:694d', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (166, 44, 1798900795.758984, 'merchant@localhost:30644:694d', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (167, 22, 1798900795.835937, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (168, 22, 1798900795.835937, 'merchant@localhost:30644:694d', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (169, 24, 1798900795.835937, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (170, 24, 1798900795.835937, 'merchant@localhost:30644:694d', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (171, 25, 1798900795.835937, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (172, 25, 1798900795.835937, 'merchant@localhost:30644:694d', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (179, 23, 1798900797.73011, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (180, 24, 1798900797.73011, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (181, 21, 1798900797.818346, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (182, 22, 1798900797.818346, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (191, 43, 1798900800.414875, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (192, 44, 1798900800.414875, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (173, 35, 1798900796.476465, 'merchant@localhost:30644:694d', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (174, 37, 1798900796.476465, 'merchant@localhost:30644:694d', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (175, 39, 1798900796.476465, 'merchant@localhost:30644:694d', 'submitting', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (176, 36, 1798900796.476465, 'merchant@localhost:30644:694d', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (177, 38, 1798900796.476465, 'merchant@localhost:30644:694d', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (178, 40, 1798900796.476465, 'merchant@localhost:30644:694d', 'retry_wait', 'needs_attention', 'unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO video_queue.history VALUES (183, 28, 1798900797.878292, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (184, 28, 1798900797.878292, 'merchant@localhost:30644:694d', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (185, 44, 1798900797.878292, 'merchant@localhost:30644:694d', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (186, 44, 1798900797.878292, 'merchant@localhost:30644:694d', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (187, 27, 1798900799.373812, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (188, 28, 1798900799.373812, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (189, 25, 1798900799.373812, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (190, 26, 1798900799.373812, 'merchant@localhost:30644:694d', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (193, 25, 1798900800.645216, 'merchant@localhost:30644', NULL, NULL, 'decision: reject (blurred)');
INSERT INTO video_queue.history VALUES (194, 26, 1798900800.645216, 'merchant@localhost:30644', NULL, NULL, 'decision: reject (blurred)');
INSERT INTO video_queue.history VALUES (195, 25, 1798900800.645216, 'merchant@localhost:30644', 'review', 'cancelled', 'rejected: blurred');
INSERT INTO video_queue.history VALUES (196, 26, 1798900800.645216, 'merchant@localhost:30644', 'review', 'cancelled', 'rejected: blurred');
INSERT INTO video_queue.history VALUES (197, 27, 1798900800.693432, 'merchant@localhost:30644', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (198, 28, 1798900800.693432, 'merchant@localhost:30644', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (199, 27, 1798900800.693432, 'merchant@localhost:30644', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (200, 28, 1798900800.693432, 'merchant@localhost:30644', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (201, 35, 1798900800.745834, 'merchant@localhost:30644', NULL, NULL, 'decision: resubmit');
INSERT INTO video_queue.history VALUES (202, 35, 1798900800.745834, 'merchant@localhost:30644', NULL, NULL, 'a person chose to send it again; attempt 1 may have cost $0.25');
INSERT INTO video_queue.history VALUES (203, 36, 1798900800.745834, 'merchant@localhost:30644', NULL, NULL, 'decision: resubmit');
INSERT INTO video_queue.history VALUES (204, 35, 1798900800.745834, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (205, 36, 1798900800.745834, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (206, 27, 1798900800.798763, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (207, 28, 1798900800.798763, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (208, 35, 1798900800.798763, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (209, 36, 1798900800.798763, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (210, 27, 1798900800.910977, 'merchant@localhost:30644:1905', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (211, 28, 1798900800.910977, 'merchant@localhost:30644:1905', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (212, 35, 1798900800.910977, 'merchant@localhost:30644:1905', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (213, 36, 1798900800.910977, 'merchant@localhost:30644:1905', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (214, 27, 1798900800.957676, 'merchant@localhost:30644:1905', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (215, 35, 1798900800.968964, 'merchant@localhost:30644:1905', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (216, 27, 1798900801.021622, 'merchant@localhost:30644:1905', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (217, 35, 1798900801.03983, 'merchant@localhost:30644:1905', 'accepted', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (218, 28, 1798900801.045498, 'merchant@localhost:30644:1905', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (219, 28, 1798900801.057522, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (220, 28, 1798900801.057522, 'merchant@localhost:30644:1905', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (221, 36, 1798900801.068261, 'merchant@localhost:30644:1905', 'retry_wait', 'ready', NULL);
INSERT INTO video_queue.history VALUES (222, 36, 1798900801.075299, 'merchant@localhost:30644:1905', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (223, 36, 1798900801.075299, 'merchant@localhost:30644:1905', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (224, 35, 1798900802.798954, 'merchant@localhost:30644:1905', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (225, 36, 1798900802.798954, 'merchant@localhost:30644:1905', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (226, 27, 1798900802.925052, 'merchant@localhost:30644:1905', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (227, 28, 1798900802.925052, 'merchant@localhost:30644:1905', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (228, 21, 1798900803.085313, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (229, 22, 1798900803.085313, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (230, 21, 1798900803.085313, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (231, 22, 1798900803.085313, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (232, 27, 1798900803.176917, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (233, 28, 1798900803.176917, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (234, 27, 1798900803.176917, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (235, 28, 1798900803.176917, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (236, 35, 1798900803.318144, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (237, 36, 1798900803.318144, 'merchant@localhost:30644', NULL, NULL, 'decision: approve');
INSERT INTO video_queue.history VALUES (238, 35, 1798900803.318144, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (239, 36, 1798900803.318144, 'merchant@localhost:30644', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (240, 49, 1798900809.90304, 'merchant@localhost:30644:a1f8', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (241, 49, 1798900809.90304, 'merchant@localhost:30644:a1f8', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (242, 50, 1798900809.90304, 'merchant@localhost:30644:a1f8', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (243, 50, 1798900809.90304, 'merchant@localhost:30644:a1f8', 'leased', 'downloading', NULL);
INSERT INTO video_queue.history VALUES (244, 49, 1798900813.001587, 'merchant@localhost:30644:a1f8', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (245, 49, 1798900813.001587, 'merchant@localhost:30644:a1f8', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (246, 50, 1798900813.001587, 'merchant@localhost:30644:a1f8', 'downloading', 'review', NULL);
INSERT INTO video_queue.history VALUES (247, 50, 1798900813.001587, 'merchant@localhost:30644:a1f8', 'review', 'complete', NULL);
INSERT INTO video_queue.history VALUES (248, 41, 1798900815.703433, 'merchant@localhost:30644', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (249, 42, 1798900815.703433, 'merchant@localhost:30644', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (250, 41, 1798900815.703433, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (251, 42, 1798900815.703433, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (252, 43, 1798900816.015227, 'merchant@localhost:30644', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (253, 44, 1798900816.015227, 'merchant@localhost:30644', NULL, NULL, 'decision: retake');
INSERT INTO video_queue.history VALUES (254, 43, 1798900816.015227, 'merchant@localhost:30644', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (255, 44, 1798900816.015227, 'merchant@localhost:30644', 'review', 'ready', NULL);
INSERT INTO video_queue.history VALUES (256, 41, 1798900832.404883, 'merchant@localhost:5041:f317', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (257, 42, 1798900832.404883, 'merchant@localhost:5041:f317', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (258, 43, 1798900832.404883, 'merchant@localhost:5041:f317', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (259, 44, 1798900832.404883, 'merchant@localhost:5041:f317', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (260, 41, 1798900834.624539, 'merchant@localhost:5041:f317', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (261, 42, 1798900834.624539, 'merchant@localhost:5041:f317', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (262, 43, 1798900834.624539, 'merchant@localhost:5041:f317', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (263, 44, 1798900834.624539, 'merchant@localhost:5041:f317', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.history VALUES (264, 41, 1798900834.686716, 'merchant@localhost:5041:f317', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (265, 43, 1798900834.686716, 'merchant@localhost:5041:f317', 'submitting', 'accepted', NULL);
INSERT INTO video_queue.history VALUES (266, 45, 1798900837.880927, 'merchant@localhost:30644', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (267, 46, 1798900837.880927, 'merchant@localhost:30644', NULL, NULL, 'decision: resume');
INSERT INTO video_queue.history VALUES (268, 45, 1798900837.880927, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (269, 46, 1798900837.880927, 'merchant@localhost:30644', 'needs_attention', 'ready', NULL);
INSERT INTO video_queue.history VALUES (270, 45, 1798900843.850672, 'merchant@localhost:6251:048c', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (271, 46, 1798900843.850672, 'merchant@localhost:6251:048c', 'ready', 'leased', NULL);
INSERT INTO video_queue.history VALUES (272, 45, 1798900845.41032, 'merchant@localhost:6251:048c', 'leased', 'submitting', NULL);
INSERT INTO video_queue.history VALUES (273, 46, 1798900845.41032, 'merchant@localhost:6251:048c', 'leased', 'retry_wait', 'shared_clip');
INSERT INTO video_queue.images VALUES ('af59a3b72cab39202b86261622d067f63d5a40e4b5ce986ea27e3baa4ca92e4a', '23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a', NULL, NULL, 1798900805.321126);
INSERT INTO video_queue.imports VALUES ('spring', 3, 2, 'spring.csv', '/srv/video-queue/catalogs', 'dada12d28c9f65ab0a34daf70813b968d9bdeaf96c69af7fc4a716c4fc1aaca3', '7989c1d66e7ad685143461f1c8f31855f701aac59b44a91d573ce1d7c3919fc3', 'e78f7435c7240fbd1e9981c64b074773c13a6f5940636d81d576a7865f3d8a93', 1, 1798900782.130759, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/3/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"complete 6 6"}');
INSERT INTO video_queue.imports VALUES ('trial', 1, NULL, 'trial.csv', '/srv/video-queue/catalogs', 'f6ef9b4d29ad5a7f6c5bf4a16a674ef2d43de8499ef777558240f7c704ec1ffb', '9db3c5ea9700c4b1c0273ee1dd382ff6782e6a41d4f2b1e66931eb8a0be226f9', '283daa8e662a3f56eb47f188985b37b5cd93d6eb0378fb24058d68d99fc918ba', 1, 1798900767.675905, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":2,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/trial/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0,"outcome":"complete 1 1"}');
INSERT INTO video_queue.imports VALUES ('outlet', 1, NULL, 'outlet.csv', '/srv/video-queue/catalogs', '1cbac56bdfb96f3f4d46c3998cff9f35f69dd5f47f34476e653294d792da2c2a', '86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b', '796f850c26e4d44d8848099486936793e1b6a97629a931bc1c3683b51439fd57', NULL, 1798900758.339271, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":12,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":12,"missing_images":0,"jobs":12,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/1/report.csv","unattended":true,"added":12,"changed":0,"dropped":0,"outcome":"complete 12 1"}');
INSERT INTO video_queue.imports VALUES ('shop', 1, NULL, 'shop.csv', '/srv/video-queue/catalogs', '7d2130f5a3cb694e754da96f1670fc3f8b5af1b797851cf0ced130e2b63bc10c', '833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7', 'e0740b4c237c63407d9f8c240d6164874f0b4b17cfd50e66f742d7b0e8a43fa9', NULL, 1798900786.949556, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/1/report.csv","unattended":true,"added":14,"changed":0,"dropped":0}');
INSERT INTO video_queue.imports VALUES ('outlet', 2, 1, 'outlet.csv', '/srv/video-queue/catalogs', 'f3fba92f830469e1db0c21be2fec3b89edc6a91192dec4bfb9f4890c9d3c98e5', '86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b', '0069b974f350f0227eb16c4357679b7a6164b2850c8f79edae27f0395b4d639e', NULL, 1798900764.316903, 'held', 'It would drop 11 of the catalog''s 12 products.', false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/2/report.csv","unattended":true,"added":0,"changed":0,"dropped":11}');
INSERT INTO video_queue.imports VALUES ('spring', 2, 1, 'spring.csv', '/srv/video-queue/catalogs', 'ade2ec3b8998d62f87a20d0050a4b17a1860f876f704f9f603c52b98a4257469', '8c87cce44f6244641e06f382e9f1d3adb949c5a19ea5394d6176d28a13d1f638', '10eeb7f72399036e1ff62d4b7d6fe60b5d262eebe148f94828ef0882b1ae489b', 2, 1798900778.684408, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":2,"missing_images":0,"jobs":4,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/2/report.csv","unattended":true,"added":0,"changed":2,"dropped":0,"outcome":"complete 5 5"}');
INSERT INTO video_queue.imports VALUES ('spring', 1, NULL, 'spring.csv', '/srv/video-queue/catalogs', 'ade2ec3b8998d62f87a20d0050a4b17a1860f876f704f9f603c52b98a4257469', '7f47d321139159069b30562962e8fec3be02cb93d2a9242047283f32119f57f5', '9cd3dd307f5b286d0671b398c150b7872cc28cdb98ec9c8a3c8e8904fb5999d3', NULL, 1798900775.036475, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":3,"missing_images":0,"jobs":3,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/1/report.csv","unattended":true,"added":3,"changed":0,"dropped":0,"outcome":"complete 3 3"}');
INSERT INTO video_queue.imports VALUES ('later', 1, NULL, 'later.csv', '/srv/video-queue/catalogs', 'c43be504c9ebe4f797fad2d36ea74d7b955303be4df9cd72721ad149e637bd06', '0ff4ebb32a14e73a6efa3994ddef9ba16e3ee885b16e26ef9bb395e1595cc6a0', '43e7946c7ae2e5d142ebbae2fa2efcce7667216bfb6c1687befcf7c47ed79021', NULL, 1798900772.657503, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/later/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0}');
INSERT INTO video_queue.imports VALUES ('shop', 2, 1, 'shop.csv', '/srv/video-queue/catalogs', '6c6c9ea7b54e0d4eac341b83cc521f2515165698d289aea74b4ca8584c72db3e', '833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7', '428815f9cb0624f502586ae7456b3b5ca494e78824a8a09931012a4fc777b21f', NULL, 1798900803.431624, 'loaded', NULL, false, '{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/2/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"needs_attention 0"}');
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
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'accepted', 1, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'needs_attention', 1, 0, 10);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'ready', 1, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'leased', 1, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'retry_wait', 1, 0, 3);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'submitting', 1, 0, 1);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'complete', 1, 0, 5);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'ready', 1, 0, 1);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'ready', 3, 0, -1);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'leased', 3, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'submitting', 3, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'accepted', 3, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'complete', 3, 0, 1);
INSERT INTO video_queue.job_counts VALUES ('spring', 'atlas', 'downloading', 3, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'cancelled', 1, 0, 4);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 1, 0, 4);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 1, 1, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'ready', 2, 0, -2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'complete', 2, 0, 2);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'downloading', 2, 0, 0);
INSERT INTO video_queue.job_counts VALUES ('shop', 'atlas', 'review', 1, 0, 2);
INSERT INTO video_queue.jobs VALUES (46, '4271aba50213c81fc5fdd602d3a4cabbe7625f30aaf8eeff227bcb546acbdbdb', 'shop', 'sending', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 33, '7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798900845.41032, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (1, '3201694099d7d78a06c919009cb738db136bd4c4607de37aae7e2d3d944b8652', 'outlet', 'sock-0', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 1, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (2, 'f7ee8096a281c66e8492fe2091afca4e7281d6b1a55e3cd6ac901411df78cf23', 'outlet', 'sock-1', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 2, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (3, 'afd853d1c320a8a652a4d7341a23d9ed8c8cac991f53ddd9301d0fe18d7704d5', 'outlet', 'sock-2', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 3, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (4, 'ed725cc0d94f589b14f330b627d6e6499bb94db4b3a5217b3c56dc993245403a', 'outlet', 'sock-3', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 4, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (5, '093320f9d9babc1eaa7ccc2346ee2164379954d6f2bedf06d479f701487adfd7', 'outlet', 'sock-4', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 5, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (6, '55ff4d817fdea55cc739a1c7f5c467d6c3e83b3c75463efc828fcaaffb2d942b', 'outlet', 'sock-5', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 6, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (7, '901214f53e7d7da5c7028ec403bc8fbcb762c36fca6c768bedf09968600071f5', 'outlet', 'sock-6', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 7, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (8, '8107eb90ca691f906d9d1f3ed13c97eba66ec299e64d7e1f5fd0cf850854d490', 'outlet', 'sock-7', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 8, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (9, 'd5ef45f38c178ea82a9e2d58f2f89597a0be87e047f084d8a35a8f15609ed790', 'outlet', 'sock-8', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 9, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (10, '36507f6460a0bb123918115f3c921f8ad76aeb13205bfeb89eeee6270161e64e', 'outlet', 'sock-9', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 10, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (12, 'be7769b7c2b2523b597a65740617d53f2aa4aad5ccb571573f45341b362e4910', 'outlet', 'sock-11', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 12, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (11, 'a8ee3651712652380949d7b1d9a42c2f2c3c18fbaba9220558bd81289d3f7ca1', 'outlet', 'sock-10', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 11, '66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900763.522841, NULL, NULL, NULL, NULL, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539);
INSERT INTO video_queue.jobs VALUES (13, '88ba825549a23f4c020389677cd474fa08cd2c98efd68fea7b51d9b0d58b776f', 'trial', 'hat', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 13, 'ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Hat","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900771.711253, NULL, NULL, NULL, NULL, 1, 'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4', '6335d3e1d61e0bd29e1972896ad965aace8f925086108d02c80e8b0423b063d3', 2539);
INSERT INTO video_queue.jobs VALUES (14, 'f499e6b5adcc5ab7ca4a8f64aac1f750b4358997ac5664fbb03d715e401e33f1', 'later', 'coat', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 14, '45a0f4d4591c00b6685076b88cca6ee1953658c5aac0e03b6927f6eba8ea7cb7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Coat","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'ready', NULL, NULL, 1798900774.706931, 'buy', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (17, '032a83a2414d7c8ee078b2a8bbde02117e0a8bc1ab8c0f24d6a4ed3ad314f45d', 'spring', 'turban', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 17, '19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Turban","provider":"atlas"}', NULL, 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900778.20461, NULL, NULL, NULL, NULL, 1, 'clips/19/19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b-take1.mp4', 'bc3bf1e496615b4d65d7963f98ba8857838784ec729b84f8789c68073a264b5b', 2539);
INSERT INTO video_queue.jobs VALUES (15, '2c7786ddfbabc56a4f30b4763af96ae3bd97610a77de7a396d5dad23910a9721', 'spring', 'fez', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 15, '62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Fez","provider":"atlas"}', NULL, 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900778.169083, NULL, NULL, NULL, NULL, 1, 'clips/62/62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97-take1.mp4', 'ea0299acab117ac6cb5046e93c9fd716548786802866ca7c58f2fc685fddfd34', 2539);
INSERT INTO video_queue.jobs VALUES (16, '3d18b9396545d836a72d15ca63c5f55b041a7f7fc269b7fe8ba508daa70b64e4', 'spring', 'beret', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 16, '5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Beret","provider":"atlas"}', NULL, 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900778.193816, NULL, NULL, NULL, NULL, 1, 'clips/5b/5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812-take1.mp4', 'de6a6bf466b640e9620083d37e072788223c388f9d6159bb8faf0f5883e8c4bf', 2539);
INSERT INTO video_queue.jobs VALUES (18, '23e65c1d88a5c5ca85d0b21d3db278a4c0d1ea8f786b9ba98830bc569cf6fa15', 'spring', 'fez', 'v1', 'b', 'en-US', '9:16', 'atlas', 0, 15, '1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook b for Fez","provider":"atlas"}', NULL, 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900781.641329, NULL, NULL, NULL, NULL, 1, 'clips/16/1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183-take1.mp4', '56b22761d6f3448be616f4ac242c37c37f4f9e193e2ee2166ebaf5cda218fe6a', 2539);
INSERT INTO video_queue.jobs VALUES (19, '6e478ef4c3df402db5e12f375cd9738f5de282886293f1e06b76dc4f6b717bd4', 'spring', 'beret', 'v1', 'b', 'en-US', '9:16', 'atlas', 0, 16, 'e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook b for Beret","provider":"atlas"}', NULL, 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900781.660021, NULL, NULL, NULL, NULL, 1, 'clips/e2/e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4-take1.mp4', '01c11ca6a27be59fb6b7d40bb1997baa63ad157208d0ae745cc7eb10fecb0b7b', 2539);
INSERT INTO video_queue.jobs VALUES (20, '3d3804788977da692b7784f60b07d02fd2d3c950ce92b0b18a844c1000a2df16', 'spring', 'fez', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 15, '78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Red fez","provider":"atlas"}', NULL, 3, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900786.247618, NULL, NULL, NULL, NULL, 1, 'clips/78/78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91-take1.mp4', 'cda0e6417a57424b3861106f927d61aad0591c8d7f50f0ec001a3b0ac6c4bcf9', 2539);
INSERT INTO video_queue.jobs VALUES (21, '9ce6718feea4a6530ba4236b7049e6110a2eb37fa88715157585ebb217eb80de', 'shop', 'approved', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 21, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, 2, NULL, NULL, 'complete', NULL, NULL, 1798900803.085313, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_en-us_9x16_9ce6718feea4a653-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (31, 'fd7fd0ccd4778174cf0ce8ae751ba8034abcaf656f6229e01d46b75e016412de', 'shop', 'paused', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 26, 'd6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, 'paused', NULL, 'needs_attention', 'paused', NULL, 1798900794.941922, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (32, '6dd51f2af9f6b731f99bf0edafe2ce1892d76a5707f393f1c64d6280eff14fba', 'shop', 'paused', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 26, 'd6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, 'paused', NULL, 'needs_attention', 'paused', NULL, 1798900794.941922, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (22, 'f660dd26185ca2248807ee754b3fb9988031fccda7a9373cdcd5f013ce0e5cdc', 'shop', 'approved', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 21, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, 2, NULL, NULL, 'complete', NULL, NULL, 1798900803.085313, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_pl-pl_9x16_f660dd26185ca224-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (41, '445f04bc52a0957de0556a39d46ea362e65bcf566bd3d7d6e0c2b0cea8200647', 'shop', 'accepted', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 31, '173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'accepted', NULL, NULL, 1798900834.686716, 'collect', 1798900848.7385437, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (37, '5ba43056bfc223a94b8053759933434b87006f6b1186a43c970c56037e12b216', 'shop', 'charged', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 29, 'd31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798900796.476465, 'collect', 1798900850.5, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (45, '6b2a204e7b7f974e39306630ffd25889b19ee5a75bd128491efd897eb574afd9', 'shop', 'sending', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 33, '7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'submitting', NULL, NULL, 1798900845.41032, 'collect', 1798900850.41032, 'merchant@localhost:6251:048c', '8f0d2953bbca2c73', NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (47, '674877b1bfd095414f63eb20052261e3aa3a83bbcf323bc8e4a3627fd56665c7', 'shop', 'photoless', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 34, NULL, NULL, NULL, 1, NULL, 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 'needs_attention', 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 1798900794.362398, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (48, '5103faef8fe857778e43ac0c90d87e998592a800714d915ae377d985002ba1d8', 'shop', 'photoless', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 34, NULL, NULL, NULL, 1, NULL, 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 'needs_attention', 'image_review', 'There is no such file. If the images are on a web server, set [source] image_base_url in the plan.', 1798900794.362398, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (29, '79ee66f169bc11d63c82eb1904d989035de70969a2032fa69da25f35afa8e5a8', 'shop', 'cancelled', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 25, '08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, 'cancelled', NULL, 'cancelled', 'cancelled', NULL, 1798900794.902759, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (30, 'e0c202c8bc2f89d0be6dc15674743db6012324ef77a7cbac7be075b104b30e0a', 'shop', 'cancelled', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 25, '08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, 'cancelled', NULL, 'cancelled', 'cancelled', NULL, 1798900794.902759, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (38, '764eae2c78960a981c4a1fbd21f5ee2aa708a1a8bc5b3030563fe24a05eea8b4', 'shop', 'charged', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 29, 'd31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798900796.476465, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (42, '6aa1b3bbf6c1f25bad7bd49aec4e37f8fc4e88954bf93c04ab4115ca17218bbe', 'shop', 'accepted', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 31, '173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798900834.624539, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (33, '0111bdd506d3cf6b7514e340489a5fc67cc8c52dd9d9e385452e764dc11a7c6e', 'shop', 'failed', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 27, 'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'charged_failure', 'It failed, and the provider may keep $0.25: Upstream error', 1798900795.475213, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (34, '794044b35a96989f6417f957be1880058f746391e7b499eb03a089c6c44fe0f7', 'shop', 'failed', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 27, 'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'charged_failure', 'It failed, and the provider may keep $0.25: Upstream error', 1798900795.475213, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (23, '89ac0082ae942d9f6abe0253439a12132f252d77fb64531b84ad316f7a565fd0', 'shop', 'reviewing', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 22, 'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'review', NULL, NULL, 1798900797.73011, NULL, NULL, NULL, NULL, 1, 'videos/shop/reviewing/a_en-us_9x16_89ac0082ae942d9f-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (24, '46afd4374024c1581eb427684df784928bd74ebed71d69e92dc82d60bc888063', 'shop', 'reviewing', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 22, 'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'review', NULL, NULL, 1798900797.73011, NULL, NULL, NULL, NULL, 1, 'videos/shop/reviewing/a_pl-pl_9x16_46afd4374024c158-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (25, '245038ea9a2e0d788a7ba62edfdef22ecfbdf25c0f9e53db1fb93b7a6b78376e', 'shop', 'rejected', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 23, '5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'cancelled', 'rejected', 'blurred', 1798900800.645216, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (36, '7558790ecf145528846df0b1d05b2fd3735b0480daaeb58b21f9c67ea87378c2', 'shop', 'resubmitted', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 28, '7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900803.318144, NULL, NULL, NULL, NULL, 1, 'videos/shop/resubmitted/a_pl-pl_9x16_7558790ecf145528-take1.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (43, '8fb8da61ef5769c0ea6247af85fa42876d1669d80efb9d62dab2f3c186b1e5c8', 'shop', 'retaking', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 32, '01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'accepted', NULL, NULL, 1798900834.686716, 'collect', 1798900848.7388377, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (26, 'd99df70cb1bb11b833a6642e406aba2c71ca6724304b20dd56999498c08e3aab', 'shop', 'rejected', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 23, '5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'cancelled', 'rejected', 'blurred', 1798900800.645216, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (35, '4e5b624062372e861e0202c1fb3db0be560f24412fad54204fd2733df4bc5f51', 'shop', 'resubmitted', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 28, '7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900803.318144, NULL, NULL, NULL, NULL, 1, 'videos/shop/resubmitted/a_en-us_9x16_4e5b624062372e86-take1.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (44, '34583ae511c4c7e539e4e427091730438808b4ea591a36137ee34a967f28ba76', 'shop', 'retaking', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 32, '01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'retry_wait', 'shared_clip', NULL, 1798900834.624539, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (40, '65915e1ad21794d3b96a02ae5e3a16fb61d291bacd88fd45b5782453e83ee636', 'shop', 'uncharged', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 30, 'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798900796.476465, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (39, '64a262be62673100cfdb652d225312a379ccd4f6493c7c062f6e273ac58a0779', 'shop', 'uncharged', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 30, 'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'needs_attention', 'unknown_submit', 'atlas may have charged for this clip, but gave no id. Its history shows no such job so far.', 1798900796.476465, 'collect', 1798900850.5, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO video_queue.jobs VALUES (27, '8f307a85c9210c24cb21ce7aea2e7981870d87d2cf3fc8c56ef5e21ebc99b860', 'shop', 'retaken', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 24, '533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}', '{"caption":"$19.99","locale":"en-US"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900803.176917, NULL, NULL, NULL, NULL, 2, 'videos/shop/retaken/a_en-us_9x16_8f307a85c9210c24-take2.mp4', '4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de', 13147);
INSERT INTO video_queue.jobs VALUES (28, '4eef4673dd980e90d6322a0a9c74900e2639f8f95cfa79499f8727d8f8e7bc83', 'shop', 'retaken', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 24, '533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}', '{"caption":"19,99 USD","locale":"pl-PL"}', 1, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900803.176917, NULL, NULL, NULL, NULL, 2, 'videos/shop/retaken/a_pl-pl_9x16_4eef4673dd980e90-take2.mp4', '6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97', 13171);
INSERT INTO video_queue.jobs VALUES (50, 'b0a67a47e45fda8c283524e85457d7fc691bc89f0cbdc3e704af35e9569255c2', 'shop', 'approved', 'v1', 'a', 'pl-PL', '9:16', 'atlas', 0, 21, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"14,99 USD","locale":"pl-PL"}', 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900813.001587, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_pl-pl_9x16_b0a67a47e45fda8c-take1.mp4', '3cef5bc7d2d4c96e8022f307fe86f1b0978889f8bd9fcc46d719034054db89be', 13182);
INSERT INTO video_queue.jobs VALUES (49, '993125c616239cbc8135ed45b0440455207737be74f850f264efa8eb13d83868', 'shop', 'approved', 'v1', 'a', 'en-US', '9:16', 'atlas', 0, 21, 'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', '{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}', '{"caption":"$14.99","locale":"en-US"}', 2, NULL, NULL, NULL, 'complete', NULL, NULL, 1798900813.001587, NULL, NULL, NULL, NULL, 1, 'videos/shop/approved/a_en-us_9x16_993125c616239cbc-take1.mp4', 'd6ca79417d7b63fc295339cb526fb9c89d1724dadc673d7f12e30dc794c57628', 13104);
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
INSERT INTO video_queue.products VALUES ('spring', 'turban', 'e8da629008cd3c4cfe0fb403dcb7e2f2bb9ca24757ac320c9a3c35a930e20e85', 'Turban', '["turban"]');
INSERT INTO video_queue.products VALUES ('spring', 'beret', '99bfbce94cad1901c289fe20e56c70d5f738ad130101debfac98018a77457897-sampled', 'Beret', '["beret"]');
INSERT INTO video_queue.products VALUES ('spring', 'fez', 'c90188675ec7d8107674bbf70840706fea975922a771b3d021d238cb29f71b27-sampled', 'Red fez', '["fez"]');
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
INSERT INTO video_queue.runs VALUES ('2142afb9-ac52-459c-99ce-d095807f8914', NULL, 1798900771.033664);
INSERT INTO video_queue.runs VALUES ('2ba197fb-dc25-44a7-aa9a-449a32a9010d', NULL, 1798900772.179762);
INSERT INTO video_queue.runs VALUES ('1cf53cc8-06b3-4a02-a82b-796b9e8133df', NULL, 1798900774.075877);
INSERT INTO video_queue.runs VALUES ('5bab2c03-e772-4a9b-b972-30e1e396f92b', NULL, 1798900776.370913);
INSERT INTO video_queue.runs VALUES ('8252c932-0a51-4936-9a6f-7955c4e2d79a', NULL, 1798900777.492095);
INSERT INTO video_queue.runs VALUES ('655e73b5-dd69-4425-ad8c-872a47e01f79', NULL, 1798900779.459847);
INSERT INTO video_queue.runs VALUES ('3b275026-3e56-4ecd-952e-54e888e7789f', NULL, 1798900780.581294);
INSERT INTO video_queue.runs VALUES ('1e78e320-12d0-405f-b8d3-bb744a57a982', NULL, 1798900782.480834);
INSERT INTO video_queue.runs VALUES ('b37ee804-ce5c-4d85-aa0c-92360138df78', NULL, 1798900784.099264);
INSERT INTO video_queue.runs VALUES ('942bb68d-8140-41d4-8331-577c1f7aac83', NULL, 1798900784.910097);
INSERT INTO video_queue.runs VALUES ('91293767-0422-4b1b-9520-7d51428d3c8c', NULL, 1798900786.318821);
INSERT INTO video_queue.runs VALUES ('64d42c66-a2b6-4ab9-8477-20f4ad53ca0f', NULL, 1798900787.226484);
INSERT INTO video_queue.runs VALUES ('1128190e-7df7-4e2e-a6c5-2be774b0a17c', NULL, 1798900788.542851);
INSERT INTO video_queue.runs VALUES ('f32e597b-0743-4bf5-9d71-00650e35f796', NULL, 1798900789.939453);
INSERT INTO video_queue.runs VALUES ('8e21c406-79ba-4eda-9368-0da8c8ef92ba', NULL, 1798900790.819382);
INSERT INTO video_queue.runs VALUES ('3dc27837-0a78-4fab-8445-5fb4967d5e6c', NULL, 1798900791.990599);
INSERT INTO video_queue.runs VALUES ('a67d0277-251d-4a96-92d6-96d2265dc3a7', NULL, 1798900793.307899);
INSERT INTO video_queue.runs VALUES ('2c6d197a-c0da-42f1-8016-7ba7a72ac503', NULL, 1798900794.15817);
INSERT INTO video_queue.runs VALUES ('a7916eb1-1fe7-4ef5-aab1-a5be818f93d5', NULL, 1798900796.735093);
INSERT INTO video_queue.runs VALUES ('03b6a301-66f9-4dd2-8bbc-ef7e4a8116fc', NULL, 1798900803.121638);
INSERT INTO video_queue.runs VALUES ('bcedab9f-1cee-4119-9601-ed57b3a50a3f', NULL, 1798900804.776143);
INSERT INTO video_queue.runs VALUES ('900cd5f4-5a55-4cb0-84d4-8ddf1f153cff', NULL, 1798900815.658593);
INSERT INTO video_queue.runs VALUES ('3e300a8b-4bf1-4acc-a367-f37677740b47', NULL, 1798900817.896109);
INSERT INTO video_queue.runs VALUES ('3eb3c371-7223-431d-8aee-f2d825a1a7e9', NULL, 1798900825.131712);
INSERT INTO video_queue.takes VALUES ('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4', 1, 1, 'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4', '30be56cb9267dbade079ecfbdfd4e44e7e1ce247569a5479dd81bd563ae93b92', 2539, 6, 36, 64, '{}', 1798900763.522841, NULL);
INSERT INTO video_queue.takes VALUES ('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4', 1, 1, 'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4', '6335d3e1d61e0bd29e1972896ad965aace8f925086108d02c80e8b0423b063d3', 2539, 6, 36, 64, '{}', 1798900771.711253, NULL);
INSERT INTO video_queue.takes VALUES ('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97', 1, 1, 'clips/62/62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97-take1.mp4', 'ea0299acab117ac6cb5046e93c9fd716548786802866ca7c58f2fc685fddfd34', 2539, 6, 36, 64, '{}', 1798900778.169083, NULL);
INSERT INTO video_queue.takes VALUES ('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812', 1, 1, 'clips/5b/5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812-take1.mp4', 'de6a6bf466b640e9620083d37e072788223c388f9d6159bb8faf0f5883e8c4bf', 2539, 6, 36, 64, '{}', 1798900778.193816, NULL);
INSERT INTO video_queue.takes VALUES ('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b', 1, 1, 'clips/19/19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b-take1.mp4', 'bc3bf1e496615b4d65d7963f98ba8857838784ec729b84f8789c68073a264b5b', 2539, 6, 36, 64, '{}', 1798900778.20461, NULL);
INSERT INTO video_queue.takes VALUES ('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183', 1, 1, 'clips/16/1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183-take1.mp4', '56b22761d6f3448be616f4ac242c37c37f4f9e193e2ee2166ebaf5cda218fe6a', 2539, 6, 36, 64, '{}', 1798900781.641329, NULL);
INSERT INTO video_queue.takes VALUES ('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4', 1, 1, 'clips/e2/e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4-take1.mp4', '01c11ca6a27be59fb6b7d40bb1997baa63ad157208d0ae745cc7eb10fecb0b7b', 2539, 6, 36, 64, '{}', 1798900781.660021, NULL);
INSERT INTO video_queue.takes VALUES ('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91', 1, 1, 'clips/78/78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91-take1.mp4', 'cda0e6417a57424b3861106f927d61aad0591c8d7f50f0ec001a3b0ac6c4bcf9', 2539, 6, 36, 64, '{}', 1798900786.247618, NULL);
INSERT INTO video_queue.takes VALUES ('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784', 1, 1, 'clips/a3/a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784-take1.mp4', '3f8180ee003c18a80c26549e16ebce32b12f2da2958c9a9c1f23ef271f661dd2', 2539, 6, 36, 64, '{}', 1798900795.758984, NULL);
INSERT INTO video_queue.takes VALUES ('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95', 1, 1, 'clips/52/5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95-take1.mp4', 'e2abca400e4fb40fa1e10f9f67fde117d349798c2db8e1c3f403edd5412bedf1', 2539, 6, 36, 64, '{}', 1798900795.758984, 'rejected');
INSERT INTO video_queue.takes VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 1, 1, 'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take1.mp4', '9de1c51cc490c84af1b4d4b94e0fb65821d946bd843ae9687664c4aecd6a5dfc', 2539, 6, 36, 64, '{}', 1798900795.758984, 'rejected');
INSERT INTO video_queue.takes VALUES ('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10', 1, 1, 'clips/c4/c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10-take1.mp4', '5d83ae7559450bf4a97930a7559463fd8cc7d828c57580ad14ddb1d71f9cd5fe', 2539, 6, 36, 64, '{}', 1798900795.758984, 'approved');
INSERT INTO video_queue.takes VALUES ('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5', 2, 2, 'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take2.mp4', '34201e729e8cccdd3ea528478601973eb9af7329a991cc6cbdb40627389f504b', 2539, 6, 36, 64, '{}', 1798900801.045498, 'approved');
INSERT INTO video_queue.takes VALUES ('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4', 1, 2, 'clips/7b/7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4-take1.mp4', '1306418bb69241f93f546e27d4e906f229d4ab74a841f3437f1b981402b75c13', 2539, 6, 36, 64, '{}', 1798900801.068261, 'approved');
INSERT INTO video_queue.takes VALUES ('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7', 1, 1, 'clips/01/01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7-take1.mp4', '469412bbf78556963f54549aa285f178a398ebd84d0edda7a8f2b54b55f8d805', 2539, 6, 36, 64, '{}', 1798900795.758984, 'rejected');
INSERT INTO video_queue.totals VALUES ('outlet', '2027-01', 250000, 0, 1, 1, 0);
INSERT INTO video_queue.totals VALUES ('trial', '2027-01', 250000, 0, 1, 1, 0);
INSERT INTO video_queue.totals VALUES ('spring', '2027-01', 1500000, 0, 6, 6, 0);
INSERT INTO video_queue.totals VALUES ('shop', '2027-01', 3500000, 250000, 14, 11, 0);
INSERT INTO video_queue.workers VALUES ('merchant@localhost:6251:048c', NULL, 1798900850.245043);
SELECT pg_catalog.setval('video_queue.history_pk_seq', 273, true);
SELECT pg_catalog.setval('video_queue.jobs_pk_seq', 50, true);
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
