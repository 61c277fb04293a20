BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE attempts (
	clip_key TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	take INTEGER NOT NULL, 
	job BIGINT NOT NULL, 
	catalog TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	model TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	worker TEXT NOT NULL, 
	software_version TEXT NOT NULL, 
	adapter_version TEXT NOT NULL, 
	parameters JSON NOT NULL, 
	request_hash TEXT NOT NULL, 
	reserved BIGINT NOT NULL, 
	cost BIGINT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	send_by DOUBLE NOT NULL, 
	outcome VARCHAR(32) NOT NULL, 
	holds_slot BOOLEAN NOT NULL, 
	accepted_at DOUBLE, 
	polled_at DOUBLE, 
	finished_at DOUBLE, 
	render_seconds DOUBLE, 
	provider_request_id TEXT, 
	provider_job_id TEXT, 
	poll_url TEXT, 
	http_status INTEGER, 
	error_class TEXT, 
	error TEXT, 
	statuses JSON NOT NULL, 
	usage JSON, 
	PRIMARY KEY (clip_key, number)
);
INSERT INTO "attempts" VALUES('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4',1,1,1,'outlet','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:edd1','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/fe66febc08544de2b8ddf4d3030377bf.jpg","prompt":"Hook a for Sock","duration":6,"ratio":"9:16"}','2ea3438b40f402a40c3906b7ea92f7eac87cb583bd212ca8ed615e8d3b677cda',250000,250000,1.79889716470717310905e+09,1.79889716970717310905e+09,'succeeded',0,1.79889716473197698593e+09,1.79889716479582047462e+09,1.79889716479582047462e+09,4.50000000000000052736e-02,'request-d44c668384314f2ebcc44dda70a066ce','d44c668384314f2ebcc44dda70a066ce',NULL,200,NULL,NULL,'[[1798897164.7958205,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4',1,1,13,'trial','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:ec99','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/8ce8dcd019954487a5a75bdca9ad653c.jpg","prompt":"Hook a for Hat","duration":6,"ratio":"9:16"}','600283a5d99a2a898d9e0635e84af4973dfd26f8111fa45383b61c8d20508618',250000,250000,1.79889716781510639191e+09,1.79889717281510639191e+09,'succeeded',0,1.79889716782189822197e+09,1.79889716788560843468e+09,1.79889716788560843468e+09,4.50000000000000052736e-02,'request-1194a41e49874499ab16f7e32ddaf9b0','1194a41e49874499ab16f7e32ddaf9b0',NULL,200,NULL,NULL,'[[1798897167.8856084,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10',1,1,15,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for approved","duration":6,"ratio":"9:16"}','a97ad9529dddffecff538695378dd5dd371fe54df4bfddcd9137d24b10b49ef6',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'succeeded',0,1.7988971708837428093e+09,1.79889717095553565025e+09,1.79889717095553565025e+09,4.50000000000000052736e-02,'request-d5abbfe7aa2f4705ae0424deda3c402d','d5abbfe7aa2f4705ae0424deda3c402d',NULL,200,NULL,NULL,'[[1798897170.9555357,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784',1,1,17,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for reviewing","duration":6,"ratio":"9:16"}','64f7d35acfcf9b003d4372621c5566fca09b856ed7c5b882a7f58bf1638e2eca',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'succeeded',0,1.7988971708837428093e+09,1.79889717097489404678e+09,1.79889717097489404678e+09,4.50000000000000052736e-02,'request-21895abf078a4f008c15921649379acf','21895abf078a4f008c15921649379acf',NULL,200,NULL,NULL,'[[1798897170.974894,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95',1,1,19,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for rejected","duration":6,"ratio":"9:16"}','f5e28af9d87fedca61e0c6b404d6a11b06cd7dac2a9d6f5af7fe556544e9be0c',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'succeeded',0,1.7988971708837428093e+09,1.79889717097489404678e+09,1.79889717097489404678e+09,4.50000000000000052736e-02,'request-42c4d8e1cb024f768165a64aa520c6b0','42c4d8e1cb024f768165a64aa520c6b0',NULL,200,NULL,NULL,'[[1798897170.974894,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',1,1,21,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}','01d76afca360e2cce248e3215f0bf5d29ba8519070b2b75b88718d50cee33177',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'succeeded',0,1.7988971708837428093e+09,1.79889717097489404678e+09,1.79889717097489404678e+09,4.50000000000000052736e-02,'request-06353323c55048129d1503ff63641334','06353323c55048129d1503ff63641334',NULL,200,NULL,NULL,'[[1798897170.974894,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234',1,1,27,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for failed","duration":6,"ratio":"9:16"}','fe34882cd54c3b98158630bebf9b7d905442109cb0f08f181e6a7e51a5c52e56',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'failed',0,1.7988971708837428093e+09,1.79889717097489404678e+09,1.79889717097489404678e+09,NULL,'request-36ced2d9d07e4f5ab9c762f2200a471d','36ced2d9d07e4f5ab9c762f2200a471d',NULL,200,'provider_error','Upstream error','[[1798897170.974894,"failed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',1,1,29,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}','db0eef55b58de5fd9edf6d98745ef34e4f2197556017847cf77c5940042e2aec',250000,250000,1.79889717084280729294e+09,1.79889717089641976357e+09,'abandoned',0,NULL,NULL,1.79889717378328633308e+09,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77',1,1,31,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for charged","duration":6,"ratio":"9:16"}','2b86bb6da93adc1e721835a608ecd5edea6c11a25d9304ada4645b66b1d7dc95',250000,250000,1.79889717084280729294e+09,1.79889717089641976357e+09,'unknown',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824',1,1,33,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for uncharged","duration":6,"ratio":"9:16"}','6dcc84cfe8fb92e0c192671c176570ad70a8866ed629791b18085fd7400747d5',250000,250000,1.79889717084280729294e+09,1.79889717089641976357e+09,'unknown',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',1,1,37,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:6310','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/0ecabcbc0dce4f3983e94c5cb4183e31.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}','6ff6cfa7ad8050db393d3f98d34c0970bbf30152626c5a8db89adbd868ffe8a8',250000,250000,1.79889717084280729294e+09,1.79889717584280729294e+09,'succeeded',0,1.79889717089641976357e+09,1.79889717099689507484e+09,1.79889717099689507484e+09,4.50000000000000052736e-02,'request-0da277143fbd4dc08b42068b4ab76336','0da277143fbd4dc08b42068b4ab76336',NULL,200,NULL,NULL,'[[1798897170.996895,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',2,2,21,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:3249','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/353141c9993f4f3889540621dc4eb49d.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}','dab1990f5d52c7d3a208dab2a359c358976384594a439b152779a2358ec37cd0',250000,250000,1.79889717390022754669e+09,1.79889717890022754669e+09,'succeeded',0,1.79889717391006088257e+09,1.79889717397820878029e+09,1.79889717397820878029e+09,4.50000000000000052736e-02,'request-97f17afc67ed43f7a7d2bb9607564d30','97f17afc67ed43f7a7d2bb9607564d30',NULL,200,NULL,NULL,'[[1798897173.9782088,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',2,1,29,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17115:3249','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/353141c9993f4f3889540621dc4eb49d.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}','044bb31246d66fcbc753e5d90f22deece5e29df2992baf39879e71f23ed967a9',250000,250000,1.79889717390022754669e+09,1.79889717890022754669e+09,'succeeded',0,1.79889717391457653046e+09,1798897173.99062,1798897173.99062,4.50000000000000052736e-02,'request-6ef79d6f0756426cabe08e2c80c88f11','6ef79d6f0756426cabe08e2c80c88f11',NULL,200,NULL,NULL,'[[1798897173.99062,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc',1,1,36,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17322:2883','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/ab47e8cfa72b4d408edda81b03c4cda4.jpg","prompt":"Hook a for accepted","duration":6,"ratio":"9:16"}','4ae3214c5dca8427b54b9ff24816c5cc5d3c91c10a39b2d5618f8364d8a4554c',250000,250000,1.79889717831002426147e+09,1.79889718331002426147e+09,'accepted',1,1.79889717832083940506e+09,1.79889717929544258118e+09,NULL,NULL,'request-242a057135cd4b1a8a4f49be388a00d2','242a057135cd4b1a8a4f49be388a00d2',NULL,200,NULL,NULL,'[[1798897179.2954426,"processing"]]',NULL);
INSERT INTO "attempts" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',2,2,37,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17322:2883','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/ab47e8cfa72b4d408edda81b03c4cda4.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}','7249f62f0d1ef030814a60560cdb5de61b7e6ac09a7312b464fd8f7cf6abfd67',250000,250000,1.79889717831002426147e+09,1.79889718331002426147e+09,'accepted',1,1.79889717832083940506e+09,1.79889717929544258118e+09,NULL,NULL,'request-4ba6870e730c479f8e9d84031915aa64','4ba6870e730c479f8e9d84031915aa64',NULL,200,NULL,NULL,'[[1798897179.2954426,"processing"]]',NULL);
INSERT INTO "attempts" VALUES('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c',1,1,40,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:17332:7e76','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:39845/uploads/aa5493a1c6f0453c8d3ab7cc689a3243.jpg","prompt":"Hook a for sending","duration":6,"ratio":"9:16"}','d28fae0125013c310bb9a2a694c1891072ba82341be66f1c6837121234189f6d',250000,250000,1.7988971793328332901e+09,1.7988971843328332901e+09,'sending',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]',NULL);
CREATE TABLE catalogs (
	name TEXT NOT NULL, 
	last_import INTEGER NOT NULL, 
	loading_import INTEGER NOT NULL, 
	current_import INTEGER NOT NULL, 
	swept_import INTEGER NOT NULL, 
	policy TEXT NOT NULL, 
	paused BOOLEAN NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "catalogs" VALUES('outlet',2,1,1,1,'{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}',0);
INSERT INTO "catalogs" VALUES('trial',1,1,1,1,'{"budget":"20","budget_period":"total","provider":null,"rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}',0);
INSERT INTO "catalogs" VALUES('later',1,1,1,1,'{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}',1);
INSERT INTO "catalogs" VALUES('shop',2,2,2,2,'{"budget":"20","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":true,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}',0);
CREATE TABLE clips (
	"key" TEXT NOT NULL, 
	take INTEGER DEFAULT '1' NOT NULL, 
	attempts INTEGER DEFAULT '0' NOT NULL, 
	hold VARCHAR(32), 
	hold_detail TEXT, 
	faults JSON DEFAULT '{}' NOT NULL, 
	PRIMARY KEY ("key")
);
INSERT INTO "clips" VALUES('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a',1,0,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e',1,0,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',2,2,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95',1,1,'rejected','blurred','{}');
INSERT INTO "clips" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',2,2,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',1,2,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234',1,1,'charged_failure','It failed, and the provider may keep $0.25: Upstream error','{}');
INSERT INTO "clips" VALUES('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824',1,1,'unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.','{}');
INSERT INTO "clips" VALUES('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77',1,1,'unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.','{}');
CREATE TABLE copy_edits (
	catalog TEXT NOT NULL, 
	product_id TEXT NOT NULL, 
	source_sha256 TEXT NOT NULL, 
	text TEXT NOT NULL, 
	PRIMARY KEY (catalog, product_id, source_sha256)
);
CREATE TABLE earlier_spans (
	job BIGINT NOT NULL, 
	wanted_from INTEGER NOT NULL, 
	wanted_until INTEGER NOT NULL, 
	PRIMARY KEY (job, wanted_from)
);
CREATE TABLE history (
	pk INTEGER NOT NULL, 
	job BIGINT, 
	at DOUBLE NOT NULL, 
	actor TEXT NOT NULL, 
	from_state VARCHAR(32), 
	to_state VARCHAR(32), 
	note TEXT, 
	PRIMARY KEY (pk)
);
INSERT INTO "history" VALUES(1,1,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(2,2,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(3,3,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(4,4,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(5,5,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(6,6,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(7,7,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(8,8,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(9,9,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(10,10,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(11,11,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(12,12,1.79889716457886767387e+09,'merchant@localhost:17115:edd1','ready','leased',NULL);
INSERT INTO "history" VALUES(13,1,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','submitting',NULL);
INSERT INTO "history" VALUES(14,2,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(15,3,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(16,4,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(17,5,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(18,6,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(19,7,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(20,8,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(21,9,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(22,10,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(23,11,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(24,12,1.79889716470717310905e+09,'merchant@localhost:17115:edd1','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(25,1,1.79889716473197698593e+09,'merchant@localhost:17115:edd1','submitting','accepted',NULL);
INSERT INTO "history" VALUES(26,1,1.79889716479582047462e+09,'merchant@localhost:17115:edd1','accepted','downloading',NULL);
INSERT INTO "history" VALUES(27,1,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','downloading','review',NULL);
INSERT INTO "history" VALUES(28,1,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(29,2,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(30,2,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(31,3,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(32,3,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(33,4,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(34,4,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(35,5,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(36,5,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(37,6,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(38,6,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(39,7,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(40,7,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(41,8,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(42,8,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(43,9,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(44,9,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(45,10,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(46,10,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(47,11,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(48,11,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(49,12,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','retry_wait','review',NULL);
INSERT INTO "history" VALUES(50,12,1.79889716481859230995e+09,'merchant@localhost:17115:edd1','review','complete',NULL);
INSERT INTO "history" VALUES(51,13,1.79889716776318788528e+09,'merchant@localhost:17115:ec99','ready','leased',NULL);
INSERT INTO "history" VALUES(52,13,1.79889716781510639191e+09,'merchant@localhost:17115:ec99','leased','submitting',NULL);
INSERT INTO "history" VALUES(53,13,1.79889716782189822197e+09,'merchant@localhost:17115:ec99','submitting','accepted',NULL);
INSERT INTO "history" VALUES(54,13,1.79889716788560843468e+09,'merchant@localhost:17115:ec99','accepted','downloading',NULL);
INSERT INTO "history" VALUES(55,13,1.79889716790332508087e+09,'merchant@localhost:17115:ec99','downloading','review',NULL);
INSERT INTO "history" VALUES(56,13,1.79889716790332508087e+09,'merchant@localhost:17115:ec99','review','complete',NULL);
INSERT INTO "history" VALUES(57,NULL,1.79889716923698401451e+09,'merchant@localhost:17115',NULL,NULL,'paused the catalog later');
INSERT INTO "history" VALUES(58,23,1.79889717061239123344e+09,'merchant@localhost:17115',NULL,NULL,'decision: cancel (discontinued)');
INSERT INTO "history" VALUES(59,24,1.79889717061239123344e+09,'merchant@localhost:17115',NULL,NULL,'decision: cancel (discontinued)');
INSERT INTO "history" VALUES(60,23,1.79889717061239123344e+09,'merchant@localhost:17115','ready','cancelled','cancelled');
INSERT INTO "history" VALUES(61,24,1.79889717061239123344e+09,'merchant@localhost:17115','ready','cancelled','cancelled');
INSERT INTO "history" VALUES(62,25,1.79889717062782096863e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(63,26,1.79889717062782096863e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(64,25,1.79889717062782096863e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(65,26,1.79889717062782096863e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(66,35,1.79889717064358687401e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(67,36,1.79889717064358687401e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(68,35,1.79889717064358687401e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(69,36,1.79889717064358687401e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(70,39,1.79889717065896439552e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(71,40,1.79889717065896439552e+09,'merchant@localhost:17115',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(72,39,1.79889717065896439552e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(73,40,1.79889717065896439552e+09,'merchant@localhost:17115','ready','needs_attention','paused');
INSERT INTO "history" VALUES(74,15,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(75,16,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(76,17,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(77,18,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(78,19,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(79,20,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(80,21,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(81,22,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(82,27,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(83,28,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(84,29,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(85,30,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(86,31,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(87,32,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(88,33,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(89,34,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(90,37,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(91,38,1.79889717067648482323e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(92,15,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(93,16,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(94,17,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(95,18,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(96,19,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(97,20,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(98,21,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(99,22,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(100,27,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(101,28,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(102,29,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(103,30,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(104,31,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(105,32,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(106,33,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(107,34,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(108,37,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','submitting',NULL);
INSERT INTO "history" VALUES(109,38,1.79889717084280729294e+09,'merchant@localhost:17115:6310','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(110,15,1.7988971708837428093e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(111,17,1.7988971708837428093e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(112,19,1.7988971708837428093e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(113,21,1.7988971708837428093e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(114,27,1.7988971708837428093e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(115,29,1.79889717089641976357e+09,'merchant@localhost:17115:6310','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(116,31,1.79889717089641976357e+09,'merchant@localhost:17115:6310','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(117,33,1.79889717089641976357e+09,'merchant@localhost:17115:6310','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(118,37,1.79889717089641976357e+09,'merchant@localhost:17115:6310','submitting','accepted',NULL);
INSERT INTO "history" VALUES(119,15,1.79889717095553565025e+09,'merchant@localhost:17115:6310','accepted','downloading',NULL);
INSERT INTO "history" VALUES(120,17,1.79889717097489404678e+09,'merchant@localhost:17115:6310','accepted','downloading',NULL);
INSERT INTO "history" VALUES(121,19,1.79889717097489404678e+09,'merchant@localhost:17115:6310','accepted','downloading',NULL);
INSERT INTO "history" VALUES(122,21,1.79889717097489404678e+09,'merchant@localhost:17115:6310','accepted','downloading',NULL);
INSERT INTO "history" VALUES(123,27,1.79889717097489404678e+09,'merchant@localhost:17115:6310','accepted','needs_attention','charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO "history" VALUES(124,28,1.79889717097489404678e+09,'merchant@localhost:17115:6310','retry_wait','needs_attention','charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO "history" VALUES(125,37,1.79889717099689507484e+09,'merchant@localhost:17115:6310','accepted','downloading',NULL);
INSERT INTO "history" VALUES(126,16,1.79889717102549147606e+09,'merchant@localhost:17115:6310','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(127,18,1.79889717102549147606e+09,'merchant@localhost:17115:6310','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(128,20,1.79889717102549147606e+09,'merchant@localhost:17115:6310','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(129,22,1.79889717102549147606e+09,'merchant@localhost:17115:6310','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(130,16,1.79889717103516244888e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(131,16,1.79889717103516244888e+09,'merchant@localhost:17115:6310','leased','downloading',NULL);
INSERT INTO "history" VALUES(132,18,1.79889717103516244888e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(133,18,1.79889717103516244888e+09,'merchant@localhost:17115:6310','leased','downloading',NULL);
INSERT INTO "history" VALUES(134,20,1.79889717103516244888e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(135,20,1.79889717103516244888e+09,'merchant@localhost:17115:6310','leased','downloading',NULL);
INSERT INTO "history" VALUES(136,38,1.79889717105576276779e+09,'merchant@localhost:17115:6310','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(137,29,1.79889717203546357155e+09,'merchant@localhost:17115:6310','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(138,31,1.79889717203546357155e+09,'merchant@localhost:17115:6310','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(139,33,1.79889717203546357155e+09,'merchant@localhost:17115:6310','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(140,30,1.79889717203546357155e+09,'merchant@localhost:17115:6310','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(141,32,1.79889717203546357155e+09,'merchant@localhost:17115:6310','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(142,34,1.79889717203546357155e+09,'merchant@localhost:17115:6310','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(143,17,1.79889717212736201286e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(144,18,1.79889717212736201286e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(145,22,1.79889717214077377319e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(146,22,1.79889717214077377319e+09,'merchant@localhost:17115:6310','leased','downloading',NULL);
INSERT INTO "history" VALUES(147,38,1.79889717214077377319e+09,'merchant@localhost:17115:6310','ready','leased',NULL);
INSERT INTO "history" VALUES(148,38,1.79889717214077377319e+09,'merchant@localhost:17115:6310','leased','downloading',NULL);
INSERT INTO "history" VALUES(149,15,1.79889717220288419724e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(150,16,1.79889717220288419724e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(151,19,1.79889717320241189003e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(152,20,1.79889717320241189003e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(153,21,1.79889717320620894432e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(154,22,1.79889717320620894432e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(155,37,1.79889717369625258446e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(156,38,1.79889717369625258446e+09,'merchant@localhost:17115:6310','downloading','review',NULL);
INSERT INTO "history" VALUES(157,19,1.79889717373522043228e+09,'merchant@localhost:17115',NULL,NULL,'decision: reject (blurred)');
INSERT INTO "history" VALUES(158,20,1.79889717373522043228e+09,'merchant@localhost:17115',NULL,NULL,'decision: reject (blurred)');
INSERT INTO "history" VALUES(159,19,1.79889717373522043228e+09,'merchant@localhost:17115','review','cancelled','rejected: blurred');
INSERT INTO "history" VALUES(160,20,1.79889717373522043228e+09,'merchant@localhost:17115','review','cancelled','rejected: blurred');
INSERT INTO "history" VALUES(161,21,1.79889717375690579414e+09,'merchant@localhost:17115',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(162,22,1.79889717375690579414e+09,'merchant@localhost:17115',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(163,21,1.79889717375690579414e+09,'merchant@localhost:17115','review','ready',NULL);
INSERT INTO "history" VALUES(164,22,1.79889717375690579414e+09,'merchant@localhost:17115','review','ready',NULL);
INSERT INTO "history" VALUES(165,29,1.79889717378328633308e+09,'merchant@localhost:17115',NULL,NULL,'decision: resubmit');
INSERT INTO "history" VALUES(166,29,1.79889717378328633308e+09,'merchant@localhost:17115',NULL,NULL,'a person chose to send it again; attempt 1 may have cost $0.25');
INSERT INTO "history" VALUES(167,30,1.79889717378328633308e+09,'merchant@localhost:17115',NULL,NULL,'decision: resubmit');
INSERT INTO "history" VALUES(168,29,1.79889717378328633308e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(169,30,1.79889717378328633308e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(170,21,1.79889717380400514603e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(171,22,1.79889717380400514603e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(172,29,1.79889717380400514603e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(173,30,1.79889717380400514603e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(174,21,1.79889717390022754669e+09,'merchant@localhost:17115:3249','leased','submitting',NULL);
INSERT INTO "history" VALUES(175,29,1.79889717390022754669e+09,'merchant@localhost:17115:3249','leased','submitting',NULL);
INSERT INTO "history" VALUES(176,22,1.79889717390022754669e+09,'merchant@localhost:17115:3249','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(177,30,1.79889717390022754669e+09,'merchant@localhost:17115:3249','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(178,21,1.79889717391006088257e+09,'merchant@localhost:17115:3249','submitting','accepted',NULL);
INSERT INTO "history" VALUES(179,29,1.79889717391457653046e+09,'merchant@localhost:17115:3249','submitting','accepted',NULL);
INSERT INTO "history" VALUES(180,21,1.79889717397820878029e+09,'merchant@localhost:17115:3249','accepted','downloading',NULL);
INSERT INTO "history" VALUES(181,29,1798897173.99062,'merchant@localhost:17115:3249','accepted','downloading',NULL);
INSERT INTO "history" VALUES(182,22,1.79889717400111413002e+09,'merchant@localhost:17115:3249','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(183,22,1.79889717401061725616e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(184,22,1.79889717401061725616e+09,'merchant@localhost:17115:3249','leased','downloading',NULL);
INSERT INTO "history" VALUES(185,30,1.79889717401823377609e+09,'merchant@localhost:17115:3249','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(186,30,1.79889717402182865143e+09,'merchant@localhost:17115:3249','ready','leased',NULL);
INSERT INTO "history" VALUES(187,30,1.79889717402182865143e+09,'merchant@localhost:17115:3249','leased','downloading',NULL);
INSERT INTO "history" VALUES(188,29,1.79889717512936830521e+09,'merchant@localhost:17115:3249','downloading','review',NULL);
INSERT INTO "history" VALUES(189,30,1.79889717512936830521e+09,'merchant@localhost:17115:3249','downloading','review',NULL);
INSERT INTO "history" VALUES(190,21,1.79889717513689255714e+09,'merchant@localhost:17115:3249','downloading','review',NULL);
INSERT INTO "history" VALUES(191,22,1.79889717513689255714e+09,'merchant@localhost:17115:3249','downloading','review',NULL);
INSERT INTO "history" VALUES(192,15,1.79889717518797540665e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(193,16,1.79889717518797540665e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(194,15,1.79889717518797540665e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(195,16,1.79889717518797540665e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(196,21,1.79889717520848107338e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(197,22,1.79889717520848107338e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(198,21,1.79889717520848107338e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(199,22,1.79889717520848107338e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(200,29,1.79889717522704529762e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(201,30,1.79889717522704529762e+09,'merchant@localhost:17115',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(202,29,1.79889717522704529762e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(203,30,1.79889717522704529762e+09,'merchant@localhost:17115','review','complete',NULL);
INSERT INTO "history" VALUES(204,43,1.79889717691323280334e+09,'merchant@localhost:17115:472e','ready','leased',NULL);
INSERT INTO "history" VALUES(205,43,1.79889717691323280334e+09,'merchant@localhost:17115:472e','leased','downloading',NULL);
INSERT INTO "history" VALUES(206,44,1.79889717691323280334e+09,'merchant@localhost:17115:472e','ready','leased',NULL);
INSERT INTO "history" VALUES(207,44,1.79889717691323280334e+09,'merchant@localhost:17115:472e','leased','downloading',NULL);
INSERT INTO "history" VALUES(208,43,1.79889717731730914116e+09,'merchant@localhost:17115:472e','downloading','review',NULL);
INSERT INTO "history" VALUES(209,43,1.79889717731730914116e+09,'merchant@localhost:17115:472e','review','complete',NULL);
INSERT INTO "history" VALUES(210,44,1.79889717731730914116e+09,'merchant@localhost:17115:472e','downloading','review',NULL);
INSERT INTO "history" VALUES(211,44,1.79889717731730914116e+09,'merchant@localhost:17115:472e','review','complete',NULL);
INSERT INTO "history" VALUES(212,35,1.79889717754946756363e+09,'merchant@localhost:17115',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(213,36,1.79889717754946756363e+09,'merchant@localhost:17115',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(214,35,1.79889717754946756363e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(215,36,1.79889717754946756363e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(216,37,1.79889717756863451004e+09,'merchant@localhost:17115',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(217,38,1.79889717756863451004e+09,'merchant@localhost:17115',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(218,37,1.79889717756863451004e+09,'merchant@localhost:17115','review','ready',NULL);
INSERT INTO "history" VALUES(219,38,1.79889717756863451004e+09,'merchant@localhost:17115','review','ready',NULL);
INSERT INTO "history" VALUES(220,35,1.79889717812937831879e+09,'merchant@localhost:17322:2883','ready','leased',NULL);
INSERT INTO "history" VALUES(221,36,1.79889717812937831879e+09,'merchant@localhost:17322:2883','ready','leased',NULL);
INSERT INTO "history" VALUES(222,37,1.79889717812937831879e+09,'merchant@localhost:17322:2883','ready','leased',NULL);
INSERT INTO "history" VALUES(223,38,1.79889717812937831879e+09,'merchant@localhost:17322:2883','ready','leased',NULL);
INSERT INTO "history" VALUES(224,36,1.79889717831002426147e+09,'merchant@localhost:17322:2883','leased','submitting',NULL);
INSERT INTO "history" VALUES(225,37,1.79889717831002426147e+09,'merchant@localhost:17322:2883','leased','submitting',NULL);
INSERT INTO "history" VALUES(226,35,1.79889717831002426147e+09,'merchant@localhost:17322:2883','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(227,38,1.79889717831002426147e+09,'merchant@localhost:17322:2883','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(228,36,1.79889717832083940506e+09,'merchant@localhost:17322:2883','submitting','accepted',NULL);
INSERT INTO "history" VALUES(229,37,1.79889717832083940506e+09,'merchant@localhost:17322:2883','submitting','accepted',NULL);
INSERT INTO "history" VALUES(230,39,1.79889717858417105675e+09,'merchant@localhost:17115',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(231,40,1.79889717858417105675e+09,'merchant@localhost:17115',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(232,39,1.79889717858417105675e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(233,40,1.79889717858417105675e+09,'merchant@localhost:17115','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(234,39,1.79889717915446066856e+09,'merchant@localhost:17332:7e76','ready','leased',NULL);
INSERT INTO "history" VALUES(235,40,1.79889717915446066856e+09,'merchant@localhost:17332:7e76','ready','leased',NULL);
INSERT INTO "history" VALUES(236,40,1.7988971793328332901e+09,'merchant@localhost:17332:7e76','leased','submitting',NULL);
INSERT INTO "history" VALUES(237,39,1.7988971793328332901e+09,'merchant@localhost:17332:7e76','leased','retry_wait','shared_clip');
CREATE TABLE images (
	url_sha256 TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	etag TEXT, 
	last_modified TEXT, 
	checked_at DOUBLE NOT NULL, 
	PRIMARY KEY (url_sha256)
);
INSERT INTO "images" VALUES('ac805890eae9cde9acbe59f2522f1aa4531bbfd3a6442ef3092e1927a8a25f6a','23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a',NULL,NULL,1.7988971758604118824e+09);
CREATE TABLE imports (
	catalog TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	previous INTEGER, 
	file_name TEXT NOT NULL, 
	origin TEXT NOT NULL, 
	csv_sha256 TEXT NOT NULL, 
	plan_sha256 TEXT NOT NULL, 
	identity TEXT NOT NULL, 
	sample INTEGER, 
	arrived_at DOUBLE NOT NULL, 
	status VARCHAR(32) NOT NULL, 
	detail TEXT, 
	confirmed BOOLEAN NOT NULL, 
	summary JSON NOT NULL, 
	PRIMARY KEY (catalog, number)
);
INSERT INTO "imports" VALUES('outlet',1,NULL,'outlet.csv','/srv/video-queue/catalogs','1cbac56bdfb96f3f4d46c3998cff9f35f69dd5f47f34476e653294d792da2c2a','86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b','796f850c26e4d44d8848099486936793e1b6a97629a931bc1c3683b51439fd57',NULL,1.79889716179034042358e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":12,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":12,"missing_images":0,"jobs":12,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/1/report.csv","unattended":true,"added":12,"changed":0,"dropped":0,"outcome":"complete 12 1"}');
INSERT INTO "imports" VALUES('outlet',2,1,'outlet.csv','/srv/video-queue/catalogs','f3fba92f830469e1db0c21be2fec3b89edc6a91192dec4bfb9f4890c9d3c98e5','86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b','0069b974f350f0227eb16c4357679b7a6164b2850c8f79edae27f0395b4d639e',NULL,1.79889716508916306496e+09,'held','It would drop 11 of the catalog''s 12 products.',0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/2/report.csv","unattended":true,"added":0,"changed":0,"dropped":11}');
INSERT INTO "imports" VALUES('trial',1,NULL,'trial.csv','/srv/video-queue/catalogs','f6ef9b4d29ad5a7f6c5bf4a16a674ef2d43de8499ef777558240f7c704ec1ffb','9db3c5ea9700c4b1c0273ee1dd382ff6782e6a41d4f2b1e66931eb8a0be226f9','283daa8e662a3f56eb47f188985b37b5cd93d6eb0378fb24058d68d99fc918ba',1,1.79889716629199457169e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":2,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/trial/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0,"outcome":"complete 1 1"}');
INSERT INTO "imports" VALUES('later',1,NULL,'later.csv','/srv/video-queue/catalogs','c43be504c9ebe4f797fad2d36ea74d7b955303be4df9cd72721ad149e637bd06','0ff4ebb32a14e73a6efa3994ddef9ba16e3ee885b16e26ef9bb395e1595cc6a0','43e7946c7ae2e5d142ebbae2fa2efcce7667216bfb6c1687befcf7c47ed79021',NULL,1.79889716820542311668e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/later/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0}');
INSERT INTO "imports" VALUES('shop',1,NULL,'shop.csv','/srv/video-queue/catalogs','7d2130f5a3cb694e754da96f1670fc3f8b5af1b797851cf0ced130e2b63bc10c','833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7','e0740b4c237c63407d9f8c240d6164874f0b4b17cfd50e66f742d7b0e8a43fa9',NULL,1.79889716926367926598e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/1/report.csv","unattended":true,"added":14,"changed":0,"dropped":0}');
INSERT INTO "imports" VALUES('shop',2,1,'shop.csv','/srv/video-queue/catalogs','6c6c9ea7b54e0d4eac341b83cc521f2515165698d289aea74b4ca8584c72db3e','833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7','428815f9cb0624f502586ae7456b3b5ca494e78824a8a09931012a4fc777b21f',NULL,1.79889717524300932884e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/2/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"needs_attention 0"}');
CREATE TABLE inbox_entries (
	"key" TEXT NOT NULL, 
	version TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	handled_at DOUBLE, 
	sha256 TEXT, 
	arrived_at DOUBLE, 
	refusal TEXT, 
	PRIMARY KEY ("key")
);
CREATE TABLE job_counts (
	catalog TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	state VARCHAR(32) NOT NULL, 
	wanted_from INTEGER NOT NULL, 
	wanted_until INTEGER NOT NULL, 
	jobs BIGINT NOT NULL, 
	PRIMARY KEY (catalog, provider, state, wanted_from, wanted_until)
);
INSERT INTO "job_counts" VALUES('outlet','atlas','ready',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','leased',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','retry_wait',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','submitting',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','accepted',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','downloading',1,0,0);
INSERT INTO "job_counts" VALUES('outlet','atlas','complete',1,0,12);
INSERT INTO "job_counts" VALUES('trial','atlas','ready',1,0,0);
INSERT INTO "job_counts" VALUES('trial','atlas','leased',1,0,0);
INSERT INTO "job_counts" VALUES('trial','atlas','submitting',1,0,0);
INSERT INTO "job_counts" VALUES('trial','atlas','accepted',1,0,0);
INSERT INTO "job_counts" VALUES('trial','atlas','downloading',1,0,0);
INSERT INTO "job_counts" VALUES('trial','atlas','complete',1,0,1);
INSERT INTO "job_counts" VALUES('later','atlas','ready',1,0,1);
INSERT INTO "job_counts" VALUES('shop','atlas','cancelled',1,0,4);
INSERT INTO "job_counts" VALUES('shop','atlas','complete',1,0,4);
INSERT INTO "job_counts" VALUES('shop','atlas','complete',1,1,2);
INSERT INTO "job_counts" VALUES('shop','atlas','needs_attention',1,0,10);
INSERT INTO "job_counts" VALUES('shop','atlas','ready',1,0,2);
INSERT INTO "job_counts" VALUES('shop','atlas','review',1,0,2);
INSERT INTO "job_counts" VALUES('shop','atlas','downloading',2,0,0);
INSERT INTO "job_counts" VALUES('shop','atlas','ready',2,0,-2);
INSERT INTO "job_counts" VALUES('shop','atlas','complete',2,0,2);
INSERT INTO "job_counts" VALUES('shop','atlas','leased',1,0,0);
INSERT INTO "job_counts" VALUES('shop','atlas','retry_wait',1,0,3);
INSERT INTO "job_counts" VALUES('shop','atlas','submitting',1,0,1);
INSERT INTO "job_counts" VALUES('shop','atlas','accepted',1,0,2);
CREATE TABLE jobs (
	pk INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	catalog TEXT NOT NULL, 
	product_id TEXT NOT NULL, 
	template_version TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	locale TEXT NOT NULL, 
	aspect_ratio TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	priority BIGINT NOT NULL, 
	turn BIGINT NOT NULL, 
	clip_key TEXT, 
	request TEXT, 
	overlay TEXT, 
	wanted_from INTEGER NOT NULL, 
	wanted_until INTEGER, 
	hold VARCHAR(32), 
	hold_detail TEXT, 
	state VARCHAR(32) NOT NULL, 
	reason VARCHAR(32), 
	detail TEXT, 
	entered_at DOUBLE NOT NULL, 
	queue VARCHAR(32), 
	due_at DOUBLE, 
	lease_owner TEXT, 
	lease_token TEXT, 
	take INTEGER, 
	video_key TEXT, 
	video_sha256 TEXT, 
	video_size BIGINT, 
	PRIMARY KEY (pk), 
	CONSTRAINT finished_jobs_have_a_video CHECK (video_key IS NOT NULL OR (state <> 'review' AND state <> 'complete')), 
	CONSTRAINT leases_expire CHECK (lease_token IS NULL OR due_at IS NOT NULL)
);
INSERT INTO "jobs" VALUES(1,'3201694099d7d78a06c919009cb738db136bd4c4607de37aae7e2d3d944b8652','outlet','sock-0','v1','a','en-US','9:16','atlas',0,1,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(2,'f7ee8096a281c66e8492fe2091afca4e7281d6b1a55e3cd6ac901411df78cf23','outlet','sock-1','v1','a','en-US','9:16','atlas',0,2,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(3,'afd853d1c320a8a652a4d7341a23d9ed8c8cac991f53ddd9301d0fe18d7704d5','outlet','sock-2','v1','a','en-US','9:16','atlas',0,3,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(4,'ed725cc0d94f589b14f330b627d6e6499bb94db4b3a5217b3c56dc993245403a','outlet','sock-3','v1','a','en-US','9:16','atlas',0,4,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(5,'093320f9d9babc1eaa7ccc2346ee2164379954d6f2bedf06d479f701487adfd7','outlet','sock-4','v1','a','en-US','9:16','atlas',0,5,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(6,'55ff4d817fdea55cc739a1c7f5c467d6c3e83b3c75463efc828fcaaffb2d942b','outlet','sock-5','v1','a','en-US','9:16','atlas',0,6,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(7,'901214f53e7d7da5c7028ec403bc8fbcb762c36fca6c768bedf09968600071f5','outlet','sock-6','v1','a','en-US','9:16','atlas',0,7,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(8,'8107eb90ca691f906d9d1f3ed13c97eba66ec299e64d7e1f5fd0cf850854d490','outlet','sock-7','v1','a','en-US','9:16','atlas',0,8,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(9,'d5ef45f38c178ea82a9e2d58f2f89597a0be87e047f084d8a35a8f15609ed790','outlet','sock-8','v1','a','en-US','9:16','atlas',0,9,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(10,'36507f6460a0bb123918115f3c921f8ad76aeb13205bfeb89eeee6270161e64e','outlet','sock-9','v1','a','en-US','9:16','atlas',0,10,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(11,'a8ee3651712652380949d7b1d9a42c2f2c3c18fbaba9220558bd81289d3f7ca1','outlet','sock-10','v1','a','en-US','9:16','atlas',0,11,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(12,'be7769b7c2b2523b597a65740617d53f2aa4aad5ccb571573f45341b362e4910','outlet','sock-11','v1','a','en-US','9:16','atlas',0,12,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716481859230995e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539);
INSERT INTO "jobs" VALUES(13,'88ba825549a23f4c020389677cd474fa08cd2c98efd68fea7b51d9b0d58b776f','trial','hat','v1','a','en-US','9:16','atlas',0,13,'ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Hat","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889716790332508087e+09,NULL,NULL,NULL,NULL,1,'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4','cf6e7bd1c7a32c03585ca8416188c5a019dc47bc31a4da257b8a477b59125c51',2539);
INSERT INTO "jobs" VALUES(14,'f499e6b5adcc5ab7ca4a8f64aac1f750b4358997ac5664fbb03d715e401e33f1','later','coat','v1','a','en-US','9:16','atlas',0,14,'45a0f4d4591c00b6685076b88cca6ee1953658c5aac0e03b6927f6eba8ea7cb7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Coat","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'ready',NULL,NULL,1798897169.11884,'buy',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(15,'9ce6718feea4a6530ba4236b7049e6110a2eb37fa88715157585ebb217eb80de','shop','approved','v1','a','en-US','9:16','atlas',0,15,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,2,NULL,NULL,'complete',NULL,NULL,1.79889717518797540665e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_en-us_9x16_9ce6718feea4a653-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(16,'f660dd26185ca2248807ee754b3fb9988031fccda7a9373cdcd5f013ce0e5cdc','shop','approved','v1','a','pl-PL','9:16','atlas',0,15,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,2,NULL,NULL,'complete',NULL,NULL,1.79889717518797540665e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_pl-pl_9x16_f660dd26185ca224-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(17,'89ac0082ae942d9f6abe0253439a12132f252d77fb64531b84ad316f7a565fd0','shop','reviewing','v1','a','en-US','9:16','atlas',0,16,'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'review',NULL,NULL,1.79889717212736201286e+09,NULL,NULL,NULL,NULL,1,'videos/shop/reviewing/a_en-us_9x16_89ac0082ae942d9f-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(18,'46afd4374024c1581eb427684df784928bd74ebed71d69e92dc82d60bc888063','shop','reviewing','v1','a','pl-PL','9:16','atlas',0,16,'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'review',NULL,NULL,1.79889717212736201286e+09,NULL,NULL,NULL,NULL,1,'videos/shop/reviewing/a_pl-pl_9x16_46afd4374024c158-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(19,'245038ea9a2e0d788a7ba62edfdef22ecfbdf25c0f9e53db1fb93b7a6b78376e','shop','rejected','v1','a','en-US','9:16','atlas',0,17,'5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'cancelled','rejected','blurred',1.79889717373522043228e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(20,'d99df70cb1bb11b833a6642e406aba2c71ca6724304b20dd56999498c08e3aab','shop','rejected','v1','a','pl-PL','9:16','atlas',0,17,'5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'cancelled','rejected','blurred',1.79889717373522043228e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(21,'8f307a85c9210c24cb21ce7aea2e7981870d87d2cf3fc8c56ef5e21ebc99b860','shop','retaken','v1','a','en-US','9:16','atlas',0,18,'533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717520848107338e+09,NULL,NULL,NULL,NULL,2,'videos/shop/retaken/a_en-us_9x16_8f307a85c9210c24-take2.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(22,'4eef4673dd980e90d6322a0a9c74900e2639f8f95cfa79499f8727d8f8e7bc83','shop','retaken','v1','a','pl-PL','9:16','atlas',0,18,'533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717520848107338e+09,NULL,NULL,NULL,NULL,2,'videos/shop/retaken/a_pl-pl_9x16_4eef4673dd980e90-take2.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(23,'79ee66f169bc11d63c82eb1904d989035de70969a2032fa69da25f35afa8e5a8','shop','cancelled','v1','a','en-US','9:16','atlas',0,19,'08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,'cancelled',NULL,'cancelled','cancelled',NULL,1.79889717061239123344e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(24,'e0c202c8bc2f89d0be6dc15674743db6012324ef77a7cbac7be075b104b30e0a','shop','cancelled','v1','a','pl-PL','9:16','atlas',0,19,'08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,'cancelled',NULL,'cancelled','cancelled',NULL,1.79889717061239123344e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(25,'fd7fd0ccd4778174cf0ce8ae751ba8034abcaf656f6229e01d46b75e016412de','shop','paused','v1','a','en-US','9:16','atlas',0,20,'d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,'paused',NULL,'needs_attention','paused',NULL,1.79889717062782096863e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(26,'6dd51f2af9f6b731f99bf0edafe2ce1892d76a5707f393f1c64d6280eff14fba','shop','paused','v1','a','pl-PL','9:16','atlas',0,20,'d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,'paused',NULL,'needs_attention','paused',NULL,1.79889717062782096863e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(27,'0111bdd506d3cf6b7514e340489a5fc67cc8c52dd9d9e385452e764dc11a7c6e','shop','failed','v1','a','en-US','9:16','atlas',0,21,'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','charged_failure','It failed, and the provider may keep $0.25: Upstream error',1.79889717097489404678e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(28,'794044b35a96989f6417f957be1880058f746391e7b499eb03a089c6c44fe0f7','shop','failed','v1','a','pl-PL','9:16','atlas',0,21,'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','charged_failure','It failed, and the provider may keep $0.25: Upstream error',1.79889717097489404678e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(29,'4e5b624062372e861e0202c1fb3db0be560f24412fad54204fd2733df4bc5f51','shop','resubmitted','v1','a','en-US','9:16','atlas',0,22,'7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717522704529762e+09,NULL,NULL,NULL,NULL,1,'videos/shop/resubmitted/a_en-us_9x16_4e5b624062372e86-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(30,'7558790ecf145528846df0b1d05b2fd3735b0480daaeb58b21f9c67ea87378c2','shop','resubmitted','v1','a','pl-PL','9:16','atlas',0,22,'7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717522704529762e+09,NULL,NULL,NULL,NULL,1,'videos/shop/resubmitted/a_pl-pl_9x16_7558790ecf145528-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(31,'5ba43056bfc223a94b8053759933434b87006f6b1186a43c970c56037e12b216','shop','charged','v1','a','en-US','9:16','atlas',0,23,'d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79889717203546357155e+09,'collect',1798897180.25,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(32,'764eae2c78960a981c4a1fbd21f5ee2aa708a1a8bc5b3030563fe24a05eea8b4','shop','charged','v1','a','pl-PL','9:16','atlas',0,23,'d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79889717203546357155e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(33,'64a262be62673100cfdb652d225312a379ccd4f6493c7c062f6e273ac58a0779','shop','uncharged','v1','a','en-US','9:16','atlas',0,24,'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79889717203546357155e+09,'collect',1798897180.25,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(34,'65915e1ad21794d3b96a02ae5e3a16fb61d291bacd88fd45b5782453e83ee636','shop','uncharged','v1','a','pl-PL','9:16','atlas',0,24,'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79889717203546357155e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(35,'445f04bc52a0957de0556a39d46ea362e65bcf566bd3d7d6e0c2b0cea8200647','shop','accepted','v1','a','en-US','9:16','atlas',0,25,'173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.79889717831002426147e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(36,'6aa1b3bbf6c1f25bad7bd49aec4e37f8fc4e88954bf93c04ab4115ca17218bbe','shop','accepted','v1','a','pl-PL','9:16','atlas',0,25,'173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'accepted',NULL,NULL,1.79889717832083940506e+09,'collect',1.79889717959478878975e+09,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(37,'8fb8da61ef5769c0ea6247af85fa42876d1669d80efb9d62dab2f3c186b1e5c8','shop','retaking','v1','a','en-US','9:16','atlas',0,26,'01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'accepted',NULL,NULL,1.79889717832083940506e+09,'collect',1.79889717959484577179e+09,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(38,'34583ae511c4c7e539e4e427091730438808b4ea591a36137ee34a967f28ba76','shop','retaking','v1','a','pl-PL','9:16','atlas',0,26,'01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.79889717831002426147e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(39,'6b2a204e7b7f974e39306630ffd25889b19ee5a75bd128491efd897eb574afd9','shop','sending','v1','a','en-US','9:16','atlas',0,27,'7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.7988971793328332901e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(40,'4271aba50213c81fc5fdd602d3a4cabbe7625f30aaf8eeff227bcb546acbdbdb','shop','sending','v1','a','pl-PL','9:16','atlas',0,27,'7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'submitting',NULL,NULL,1.7988971793328332901e+09,'collect',1.7988971843328332901e+09,'merchant@localhost:17332:7e76','ab4715c9f12ab364',NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(41,'674877b1bfd095414f63eb20052261e3aa3a83bbcf323bc8e4a3627fd56665c7','shop','photoless','v1','a','en-US','9:16','atlas',0,28,NULL,NULL,NULL,1,NULL,'image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.','needs_attention','image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.',1.79889717047135519981e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(42,'5103faef8fe857778e43ac0c90d87e998592a800714d915ae377d985002ba1d8','shop','photoless','v1','a','pl-PL','9:16','atlas',0,28,NULL,NULL,NULL,1,NULL,'image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.','needs_attention','image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.',1.79889717047135519981e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(43,'993125c616239cbc8135ed45b0440455207737be74f850f264efa8eb13d83868','shop','approved','v1','a','en-US','9:16','atlas',0,15,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"$14.99","locale":"en-US"}',2,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717731730914116e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_en-us_9x16_993125c616239cbc-take1.mp4','d6ca79417d7b63fc295339cb526fb9c89d1724dadc673d7f12e30dc794c57628',13104);
INSERT INTO "jobs" VALUES(44,'b0a67a47e45fda8c283524e85457d7fc691bc89f0cbdc3e704af35e9569255c2','shop','approved','v1','a','pl-PL','9:16','atlas',0,15,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"14,99 USD","locale":"pl-PL"}',2,NULL,NULL,NULL,'complete',NULL,NULL,1.79889717731730914116e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_pl-pl_9x16_b0a67a47e45fda8c-take1.mp4','3cef5bc7d2d4c96e8022f307fe86f1b0978889f8bd9fcc46d719034054db89be',13182);
CREATE TABLE products (
	catalog TEXT NOT NULL, 
	product_id TEXT NOT NULL, 
	fingerprint TEXT, 
	name TEXT, 
	offer_ids TEXT NOT NULL, 
	PRIMARY KEY (catalog, product_id)
);
INSERT INTO "products" VALUES('outlet','sock-0','e7bfb62afbbbfb06daca1263d9920683735bad94795325beffeef691b1f3171d','Sock','["sock-0"]');
INSERT INTO "products" VALUES('outlet','sock-1','426f8cecda43c98a474f3236b92fe199aafd75439622999e3316424e82bd26e9','Sock','["sock-1"]');
INSERT INTO "products" VALUES('outlet','sock-2','a36600602487b68c498ea5aa10bb69af07d8ab88bafc51d266419593c7b47588','Sock','["sock-2"]');
INSERT INTO "products" VALUES('outlet','sock-3','ffbc464c5782c15b838c721699c7ce1382ab1fc8ae0944c21b299135c690fc5e','Sock','["sock-3"]');
INSERT INTO "products" VALUES('outlet','sock-4','18983c0a91078626dca0eb5d6ec78c358dae7e48b80bc98f1f1609c10b104da5','Sock','["sock-4"]');
INSERT INTO "products" VALUES('outlet','sock-5','c33b0a35a1b1d6eefda64b05eb2a96777b40b091f988180a8b03e9c94869bb8b','Sock','["sock-5"]');
INSERT INTO "products" VALUES('outlet','sock-6','e32f04274e2d0d485df80dc7d047e8db0a2efab73128e8037d27511d7e719889','Sock','["sock-6"]');
INSERT INTO "products" VALUES('outlet','sock-7','eb65376a878757e41cc60bcf46e7bb9e9f926a89de0d8763f671ab10d4b77e9f','Sock','["sock-7"]');
INSERT INTO "products" VALUES('outlet','sock-8','7f3263ed86cb7057664ee88edbd6085fa330d1d8578eb42a8c64b88d6b4ea981','Sock','["sock-8"]');
INSERT INTO "products" VALUES('outlet','sock-9','231fe85a758f50571e2d97fa7433fe869445784b8a58116fc44f64aced586ec2','Sock','["sock-9"]');
INSERT INTO "products" VALUES('outlet','sock-10','3aca8387d95e469e270f77122402c54cb762d41b9c8be8cb3d6a534fbe19a792','Sock','["sock-10"]');
INSERT INTO "products" VALUES('outlet','sock-11','9f66944d27d293098568a2b890d3ad1970f6aca979c62224ea74e85f0df4275a','Sock','["sock-11"]');
INSERT INTO "products" VALUES('trial','hat','d4924911ca856dd8c2a905b4a5ea0ddee45cd3899ed9e478867915cec0ddc107-sampled','Hat','["hat"]');
INSERT INTO "products" VALUES('later','coat','c90794490b96ed3296b754bc37f0cb00095ce8fc8ea291887ab32f22dd7b7046','Coat','["coat"]');
INSERT INTO "products" VALUES('shop','approved','17855ee690820ec053c50a15f20aeb199776c9ae7a4ad314f24fb280c96ef227','approved','["approved"]');
INSERT INTO "products" VALUES('shop','reviewing','d73cc634a71c56d4bdda8822e4c1a0805e75ff739ffaad082d6c66ca280e715a','reviewing','["reviewing"]');
INSERT INTO "products" VALUES('shop','rejected','8e6cf06a9fd926b5ad647bd5506954b9161392f0c98deb9a96f5efa3a2c2b98d','rejected','["rejected"]');
INSERT INTO "products" VALUES('shop','retaken','db9ee9fbbf3279fd240c1f1d29a9dce0cba4d5f0b791ad9e5bd73143b14cab34','retaken','["retaken"]');
INSERT INTO "products" VALUES('shop','cancelled','3fff96100c36d7357e78720f9b2889a4c60ff459fdbb35ceb68480e84ff9dcf0','cancelled','["cancelled"]');
INSERT INTO "products" VALUES('shop','paused','61ebcce4543629efc66329f2519911a32f86d29ce47755cbf726f7fb15adfaf3','paused','["paused"]');
INSERT INTO "products" VALUES('shop','failed','dada6aa272bf8916c784596d2e353442637714d8a844ba380a413a47291768f9','failed','["failed"]');
INSERT INTO "products" VALUES('shop','resubmitted','18a68956b74ac439ad4d7f2d509ef0a221f3f71da1e9623fca101c37ac4bb1e1','resubmitted','["resubmitted"]');
INSERT INTO "products" VALUES('shop','charged','9da00954d8cf0aab87b2bdbcd66431579260ceadd68f8fdcaa6a746368777733','charged','["charged"]');
INSERT INTO "products" VALUES('shop','uncharged','f7883dcc77389c0f03f835274716f2b0d9d24cdb00512e3e490cc964f49018cc','uncharged','["uncharged"]');
INSERT INTO "products" VALUES('shop','accepted','d93a290060b8a90ad2b5ae636795cc76d3e20e4d61cf5eb47d288b609a5a600a','accepted','["accepted"]');
INSERT INTO "products" VALUES('shop','retaking','49da51ad73df0d066206e99d37d9e0e0c9e7e5d5f867e8555405661d6c807a29','retaking','["retaking"]');
INSERT INTO "products" VALUES('shop','sending','92b11239616bdccdcfcbf08b250d1d85339ba653606b874526ec6a4ddcfa2906','sending','["sending"]');
INSERT INTO "products" VALUES('shop','photoless','b46d2d06aec7f5db11aaf67cf84c52f0c5f1c69b8a9d4b116342a6de17beb75f','photoless','["photoless"]');
CREATE TABLE providers (
	name TEXT NOT NULL, 
	pause VARCHAR(32), 
	detail TEXT, 
	probe_at DOUBLE, 
	setbacks INTEGER NOT NULL, 
	unknown_run INTEGER NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "providers" VALUES('atlas',NULL,NULL,NULL,0,0);
CREATE TABLE runs (
	id TEXT NOT NULL, 
	import_key TEXT, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('2206fca8-71cf-4686-a90a-a93032a96edb',NULL,1.79889717364044260979e+09);
INSERT INTO "runs" VALUES('829c5741-3a0d-45f5-8e93-6905a97be8d9',NULL,1.79889717410256123543e+09);
INSERT INTO "runs" VALUES('1aac0912-27b0-448c-b7f9-c895b5e69cad',NULL,1.7988971750423014164e+09);
INSERT INTO "runs" VALUES('e301aa05-e0d0-42cd-ae7a-f2235a0cb0be',NULL,1.7988971759050617218e+09);
INSERT INTO "runs" VALUES('5b9f445d-b578-491a-a085-3588ef90b487',NULL,1.79889717624525570869e+09);
INSERT INTO "runs" VALUES('1adab7a9-d69d-4d6a-82ca-310a2ddec743',NULL,1.79889717688858485222e+09);
INSERT INTO "runs" VALUES('fccb4efb-9936-4d7c-8e17-9d7faaebe537',NULL,1.79889717729535627365e+09);
INSERT INTO "runs" VALUES('8e24b150-fb71-405d-af0c-87654e5e055a',NULL,1.79889717815256023407e+09);
INSERT INTO "runs" VALUES('e18c833b-ea14-464e-9df1-8088cfa3ad4c',NULL,1.79889717880232453346e+09);
INSERT INTO "runs" VALUES('3b04f385-74b4-4483-9fcc-2b2ddf00de40',NULL,1.79889717920360183716e+09);
INSERT INTO "runs" VALUES('0ab11660-01b4-42fd-9ce9-dff070bd7ce5',NULL,1798897180.11425);
INSERT INTO "runs" VALUES('ec7a6bfa-542c-41ff-a1a5-97438b652fd3',NULL,1.79889718055389022827e+09);
INSERT INTO "runs" VALUES('2aea5dbc-f395-4add-9a31-ff4394545e99',NULL,1.79889718598044109344e+09);
INSERT INTO "runs" VALUES('ee1a0608-b6b1-4fe8-a998-79f851bb8a9b',NULL,1.79889718660172843933e+09);
INSERT INTO "runs" VALUES('c707714b-0485-4bfb-90e3-b823bb97413f',NULL,1.79889718750362682343e+09);
CREATE TABLE takes (
	clip_key TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	attempt INTEGER, 
	object_key TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	size BIGINT NOT NULL, 
	seconds DOUBLE NOT NULL, 
	width INTEGER NOT NULL, 
	height INTEGER NOT NULL, 
	findings JSON NOT NULL, 
	stored_at DOUBLE NOT NULL, 
	verdict VARCHAR(32), 
	PRIMARY KEY (clip_key, number)
);
INSERT INTO "takes" VALUES('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4',1,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','1f484740be920923d2f219c47deaf7c3c997171a450247940d34c18067b12608',2539,6.0,36,64,'{}',1.79889716481859230995e+09,NULL);
INSERT INTO "takes" VALUES('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4',1,1,'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4','cf6e7bd1c7a32c03585ca8416188c5a019dc47bc31a4da257b8a477b59125c51',2539,6.0,36,64,'{}',1.79889716790332508087e+09,NULL);
INSERT INTO "takes" VALUES('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10',1,1,'clips/c4/c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10-take1.mp4','5ee14df8b2c4558e1ece8be07ef2a3756a59968a804e41489bbbf18f67cdc951',2539,6.0,36,64,'{}',1.79889717102549147606e+09,'approved');
INSERT INTO "takes" VALUES('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784',1,1,'clips/a3/a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784-take1.mp4','0f822354cdae097651b3579b57fb6c5becf245aa662e6d55761484bcafe6b63e',2539,6.0,36,64,'{}',1.79889717102549147606e+09,NULL);
INSERT INTO "takes" VALUES('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95',1,1,'clips/52/5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95-take1.mp4','732dea065b6c293c6411ce9ee33acfb40f208f74efbf5555311e4dd925177b64',2539,6.0,36,64,'{}',1.79889717102549147606e+09,'rejected');
INSERT INTO "takes" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',1,1,'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take1.mp4','ee338e60088f747a95d4eda6e8f1c8f2720d042c8470462677e43d33a7e748f5',2539,6.0,36,64,'{}',1.79889717102549147606e+09,'rejected');
INSERT INTO "takes" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',1,1,'clips/01/01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7-take1.mp4','549061e7e2a79428840ffdcb737eb9d67d2dc3faf4c094808035a6e345035939',2539,6.0,36,64,'{}',1.79889717105576276779e+09,'rejected');
INSERT INTO "takes" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',2,2,'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take2.mp4','00bf67b5e53bcd2344551ada39a06313aa5770ae5488470c14258832e5af7feb',2539,6.0,36,64,'{}',1.79889717400111413002e+09,'approved');
INSERT INTO "takes" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',1,2,'clips/7b/7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4-take1.mp4','a840aff2d60372a856d9507e0655b6d101be39e205acd958e335ed7c30d1331b',2539,6.0,36,64,'{}',1.79889717401823377609e+09,'approved');
CREATE TABLE totals (
	catalog TEXT NOT NULL, 
	month TEXT NOT NULL, 
	spent BIGINT NOT NULL, 
	written_off BIGINT NOT NULL, 
	attempts BIGINT NOT NULL, 
	clips_tried BIGINT NOT NULL, 
	expired_leases BIGINT NOT NULL, 
	PRIMARY KEY (catalog, month)
);
INSERT INTO "totals" VALUES('outlet','2027-01',250000,0,1,1,0);
INSERT INTO "totals" VALUES('trial','2027-01',250000,0,1,1,0);
INSERT INTO "totals" VALUES('shop','2027-01',3500000,250000,14,11,0);
CREATE TABLE uploads (
	still TEXT NOT NULL, 
	url TEXT NOT NULL, 
	usable_until DOUBLE NOT NULL, 
	PRIMARY KEY (still)
);
CREATE TABLE workers (
	name TEXT NOT NULL, 
	catalog TEXT, 
	alive_until DOUBLE NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "workers" VALUES('merchant@localhost:17332:7e76',NULL,1.7988971841511733532e+09);
CREATE INDEX jobs_by_clip ON jobs (clip_key);
CREATE UNIQUE INDEX jobs_by_id ON jobs (id);
CREATE INDEX jobs_by_product ON jobs (catalog, product_id);
CREATE INDEX jobs_by_state ON jobs (catalog, state, entered_at);
CREATE INDEX jobs_due ON jobs (queue, due_at, pk) WHERE due_at IS NOT NULL;
CREATE INDEX jobs_to_buy ON jobs (catalog, provider, priority DESC, turn, pk) WHERE queue = 'buy';
CREATE INDEX jobs_to_review ON jobs (catalog, state, entered_at) WHERE state = 'review' AND wanted_until IS NULL;
CREATE INDEX attempts_by_outcome ON attempts (outcome);
CREATE INDEX attempts_by_provider_id ON attempts (provider_job_id) WHERE provider_job_id IS NOT NULL;
CREATE INDEX attempts_by_time ON attempts (provider, created_at);
CREATE UNIQUE INDEX one_live_attempt_for_each_take ON attempts (clip_key, take) WHERE outcome IN ('sending', 'unknown', 'accepted', 'succeeded');
CREATE INDEX history_by_job ON history (job);
COMMIT;
