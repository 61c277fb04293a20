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
INSERT INTO "attempts" VALUES('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4',1,1,1,'outlet','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:22d8','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/4119849e52fc43a0849b20e5186dd36c.jpg","prompt":"Hook a for Sock","duration":6,"ratio":"9:16"}','79cf56893153ac28820f19c8203821267926ab8482e65e8d0ecacc5983c5c547',250000,250000,1.79890069399238061905e+09,1.79890069899238061905e+09,'succeeded',0,1.79890069406558871269e+09,1.79890069414547562599e+09,1.79890069414547562599e+09,4.50000000000000052736e-02,'request-586ad910fcd5437488a05dc2d7e1412b','586ad910fcd5437488a05dc2d7e1412b',NULL,200,NULL,NULL,'[[1798900694.1454756,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4',1,1,13,'trial','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:5e91','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/9fde3e77112c4298a1ead399bd95a095.jpg","prompt":"Hook a for Hat","duration":6,"ratio":"9:16"}','1a7496bcb324581a182beb05cebc94a5d60c3e8dae1230897dace0f83d4f52bd',250000,250000,1.79890071755128693581e+09,1.79890072255128693581e+09,'succeeded',0,1.79890071755934906006e+09,1.7989007176628613472e+09,1.7989007176628613472e+09,4.50000000000000052736e-02,'request-3f7936712b734d74902eee8ee1b03d70','3f7936712b734d74902eee8ee1b03d70',NULL,200,NULL,NULL,'[[1798900717.6628613,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97',1,1,15,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:e109','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/bd0152f7c23d4ede843706a1448a4128.jpg","prompt":"Hook a for Fez","duration":6,"ratio":"9:16"}','32bbcc4fb7c89c8c182911e26e0903d3662f0cc45079f092a820f9bf4a843ff5',250000,250000,1.79890072236126947403e+09,1.79890072736126947403e+09,'succeeded',0,1.79890072237501716614e+09,1.7989007224334218502e+09,1.7989007224334218502e+09,4.50000000000000052736e-02,'request-4ffb76625a5a4bf6b512ac58d3982ce7','4ffb76625a5a4bf6b512ac58d3982ce7',NULL,200,NULL,NULL,'[[1798900722.4334219,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812',1,1,16,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:e109','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/bd0152f7c23d4ede843706a1448a4128.jpg","prompt":"Hook a for Beret","duration":6,"ratio":"9:16"}','d8f1e073e4f8ce3c0ca281be0fe41b2269342738a0d1bbec0431ce1db8e91335',250000,250000,1.79890072236126947403e+09,1.79890072736126947403e+09,'succeeded',0,1.79890072238125228882e+09,1.79890072244901227951e+09,1.79890072244901227951e+09,4.50000000000000052736e-02,'request-77bd2aa9401146b0aab6edd05972c675','77bd2aa9401146b0aab6edd05972c675',NULL,200,NULL,NULL,'[[1798900722.4490123,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b',1,1,17,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:e109','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/bd0152f7c23d4ede843706a1448a4128.jpg","prompt":"Hook a for Turban","duration":6,"ratio":"9:16"}','1d21053c7d25add9142dec238d18bf552da589926e5676c6e4834df37d4dff26',250000,250000,1.79890072236126947403e+09,1.79890072736126947403e+09,'succeeded',0,1.79890072238125228882e+09,1.79890072244901227951e+09,1.79890072244901227951e+09,4.50000000000000052736e-02,'request-8a03bf04369d45e18378d96a9f7b13b7','8a03bf04369d45e18378d96a9f7b13b7',NULL,200,NULL,NULL,'[[1798900722.4490123,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183',1,1,18,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:5793','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/78a387b9397c432b84866ce06607f03d.jpg","prompt":"Hook b for Fez","duration":6,"ratio":"9:16"}','a0700b0b7e565156864a4d0b66e022a9673b4c44fac1d79f2c9472b9d1040557',250000,250000,1.79890073372698116302e+09,1.79890073872698116302e+09,'succeeded',0,1.79890073373599171638e+09,1.79890073379226541519e+09,1.79890073379226541519e+09,4.50000000000000052736e-02,'request-b1209a5c38bb45e48a4840a812202f44','b1209a5c38bb45e48a4840a812202f44',NULL,200,NULL,NULL,'[[1798900733.7922654,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4',1,1,19,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:5793','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/78a387b9397c432b84866ce06607f03d.jpg","prompt":"Hook b for Beret","duration":6,"ratio":"9:16"}','f9fdd5791d3004909f68af4cc4fda8bd2dbf3f89b223248ec2a9aa9daedfe023',250000,250000,1.79890073372698116302e+09,1.79890073872698116302e+09,'succeeded',0,1.79890073374107980728e+09,1.79890073380134510994e+09,1.79890073380134510994e+09,4.50000000000000052736e-02,'request-22fd98e4afcc4a42a636daa335f952bc','22fd98e4afcc4a42a636daa335f952bc',NULL,200,NULL,NULL,'[[1798900733.801345,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91',1,1,20,'spring','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:673e','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/6f9f8b322920431f88a44e0ce28d6b53.jpg","prompt":"Hook a for Red fez","duration":6,"ratio":"9:16"}','95078c757d1d17b3b283853cbc5554982abd190bc4659f0adf89006024a921a6',250000,250000,1.79890073575352072716e+09,1.79890074075352072716e+09,'succeeded',0,1.79890073576044392586e+09,1798900735.82126,1798900735.82126,4.50000000000000052736e-02,'request-2791bf0ec1104096b11c82d2e3646637','2791bf0ec1104096b11c82d2e3646637',NULL,200,NULL,NULL,'[[1798900735.82126,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10',1,1,21,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for approved","duration":6,"ratio":"9:16"}','ce7fc8346e9b16103ff8af1d4871ef004b66d9ab9fc3f79c93c571e7f73de2e6',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'succeeded',0,1.79890073778134417534e+09,1.79890073784859442711e+09,1.79890073784859442711e+09,4.50000000000000052736e-02,'request-05fd1bc8dba74be48aff10d82050c889','05fd1bc8dba74be48aff10d82050c889',NULL,200,NULL,NULL,'[[1798900737.8485944,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784',1,1,23,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for reviewing","duration":6,"ratio":"9:16"}','d9aa86240ab40d4347278809886e7de3fdd335bbced374a0a07298cbf0682866',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'succeeded',0,1.79890073778134417534e+09,1.79890073785711669922e+09,1.79890073785711669922e+09,4.50000000000000052736e-02,'request-30d695441bc64356a14ec2fc40a07741','30d695441bc64356a14ec2fc40a07741',NULL,200,NULL,NULL,'[[1798900737.8571167,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95',1,1,25,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for rejected","duration":6,"ratio":"9:16"}','00eb59e5404764d2737807ace05fee12fd83adb1c09700401fcf339b71454bc5',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'succeeded',0,1.79890073778134417534e+09,1.79890073785711669922e+09,1.79890073785711669922e+09,4.50000000000000052736e-02,'request-1cc41a94ac09440292fcd323b4965398','1cc41a94ac09440292fcd323b4965398',NULL,200,NULL,NULL,'[[1798900737.8571167,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',1,1,27,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}','7976b9e1344951c901f4f1712a5c3c4a0ca09384980d5f23f311c4335550f21b',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'succeeded',0,1.79890073778134417534e+09,1.79890073785711669922e+09,1.79890073785711669922e+09,4.50000000000000052736e-02,'request-8f92607d84d1493eab459db9b60ba3a6','8f92607d84d1493eab459db9b60ba3a6',NULL,200,NULL,NULL,'[[1798900737.8571167,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234',1,1,33,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for failed","duration":6,"ratio":"9:16"}','3d59903cef484be923cbf15d7fe155fd1174ab8e45b88948b9288ea54ab9e9d2',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'failed',0,1.79890073778134417534e+09,1.79890073785711669922e+09,1.79890073785711669922e+09,NULL,'request-2f3c2f86a237456ca7e1d589f59492f9','2f3c2f86a237456ca7e1d589f59492f9',NULL,200,'provider_error','Upstream error','[[1798900737.8571167,"failed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',1,1,35,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}','c43c51a471f8513a0b0738cd46ce4ca4c6f28bb05391350cb93bdaddddc9f8aa',250000,250000,1.79890073775888299942e+09,1.79890073778134417534e+09,'abandoned',0,NULL,NULL,1.79890074037744259834e+09,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77',1,1,37,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for charged","duration":6,"ratio":"9:16"}','b099f877d01a3138e7b0f764324cd379e64dac61d988db113b9cc9e8d3b35096',250000,250000,1.79890073775888299942e+09,1.79890073778134417534e+09,'unknown',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824',1,1,39,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for uncharged","duration":6,"ratio":"9:16"}','5f757682ebe6db3f4f42a57e9a2c579cd0b5568bdd2d0cbe9b6e7b9744ae09bb',250000,250000,1.79890073775888299942e+09,1.79890073778134417534e+09,'unknown',0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'no_reply','RemoteProtocolError: Server disconnected without sending a response.','[]',NULL);
INSERT INTO "attempts" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',1,1,43,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:0020','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/518df9b72f4f476bb2739a91ae6f0ff0.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}','bcce10673c3a98524e31c267d61194877ef06ee61c2953c371eccb97b8423564',250000,250000,1.79890073775888299942e+09,1.79890074275888299942e+09,'succeeded',0,1.79890073778134417534e+09,1.79890073785711669922e+09,1.79890073785711669922e+09,4.50000000000000052736e-02,'request-c8a96abcccd74b2f8608505ce55229f1','c8a96abcccd74b2f8608505ce55229f1',NULL,200,NULL,NULL,'[[1798900737.8571167,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',2,2,27,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:2201','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/4803512edf1a4bf69a65d0915398f6ad.jpg","prompt":"Hook a for retaken","duration":6,"ratio":"9:16"}','bc39953a1757fbc8c1239fa2c811f5d73f54665773f82e83a5e0eaa56b24edfb',250000,250000,1.7989007404709174633e+09,1.7989007454709174633e+09,'succeeded',0,1.79890074048133826256e+09,1.79890074053951406479e+09,1.79890074053951406479e+09,4.50000000000000052736e-02,'request-5af62feb15114ba2bfc0113a5158b6ca','5af62feb15114ba2bfc0113a5158b6ca',NULL,200,NULL,NULL,'[[1798900740.539514,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',2,1,35,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:30644:2201','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/4803512edf1a4bf69a65d0915398f6ad.jpg","prompt":"Hook a for resubmitted","duration":6,"ratio":"9:16"}','a3b789b1f690545cc976ccaca52950ac9822337a20c98d516f474b4337bfb1e6',250000,250000,1.7989007404709174633e+09,1.7989007454709174633e+09,'succeeded',0,1.79890074048628640175e+09,1.79890074055211830139e+09,1.79890074055211830139e+09,4.50000000000000052736e-02,'request-486c619e95ab4746bf9ecd6679d7b3d0','486c619e95ab4746bf9ecd6679d7b3d0',NULL,200,NULL,NULL,'[[1798900740.5521183,"completed"]]','{"charge_status":"charged"}');
INSERT INTO "attempts" VALUES('173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc',1,1,42,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:795:b577','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/78babfee4bac4398866e54b5f5f725c1.jpg","prompt":"Hook a for accepted","duration":6,"ratio":"9:16"}','b95beeac91225df08603b2018043067350f2c45c9a3404ca4209574eb9b77d79',250000,250000,1.79890074818250775337e+09,1.79890075318250775337e+09,'accepted',1,1.7989007482030441761e+09,1.7989007510994746685e+09,NULL,NULL,'request-b9044333acf74c8988019558343070d9','b9044333acf74c8988019558343070d9',NULL,200,NULL,NULL,'[[1798900751.0994747,"processing"]]',NULL);
INSERT INTO "attempts" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',2,2,43,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:795:b577','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/78babfee4bac4398866e54b5f5f725c1.jpg","prompt":"Hook a for retaking","duration":6,"ratio":"9:16"}','27e8e802263f4de8ee336ba1870563f0725a39fb7efecb0f0cacd04be52be3a9',250000,250000,1.79890074818250775337e+09,1.79890075318250775337e+09,'accepted',1,1.7989007482030441761e+09,1.7989007510994746685e+09,NULL,NULL,'request-c1f92bdecc31407fa4d6b01caa2212ef','c1f92bdecc31407fa4d6b01caa2212ef',NULL,200,NULL,NULL,'[[1798900751.0994747,"processing"]]',NULL);
INSERT INTO "attempts" VALUES('7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c',1,1,45,'shop','atlas','bytedance/seedance-2.0/image-to-video','5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc','merchant@localhost:874:71e2','0.1.0','1','{"model":"bytedance/seedance-2.0/image-to-video","resolution":"720p","generate_audio":false,"image":"http://127.0.0.1:36037/uploads/de482cc6ee694a85b8a9496d8b421e51.jpg","prompt":"Hook a for sending","duration":6,"ratio":"9:16"}','a7d02511ff5db974bdb656052ae64642b198558e4329c7ee0fcf1f78a3cb90d5',250000,250000,1.79890075122654294968e+09,1.79890075622654294968e+09,'sending',1,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'[]',NULL);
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
INSERT INTO "catalogs" VALUES('spring',3,3,3,3,'{"budget":"50","budget_period":"total","provider":"atlas","rules":{"atlas":{"on_unknown":"hold","manual_review":false,"checks":[]}},"prices":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":"0.25"},"overcharges":{},"fields":{"5f03ec5a866073bc160d5453be37eb5544a2ac12c4db4bcc4e5626ee0cda77dc":{}}}',0);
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
INSERT INTO "clips" VALUES('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4',1,1,NULL,NULL,'{}');
INSERT INTO "clips" VALUES('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91',1,1,NULL,NULL,'{}');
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
INSERT INTO "earlier_spans" VALUES(16,1,2);
INSERT INTO "earlier_spans" VALUES(15,1,2);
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
INSERT INTO "history" VALUES(1,1,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(2,2,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(3,3,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(4,4,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(5,5,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(6,6,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(7,7,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(8,8,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(9,9,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(10,10,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(11,11,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(12,12,1.7989006932704770565e+09,'merchant@localhost:30644:22d8','ready','leased',NULL);
INSERT INTO "history" VALUES(13,1,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','submitting',NULL);
INSERT INTO "history" VALUES(14,2,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(15,3,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(16,4,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(17,5,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(18,6,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(19,7,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(20,8,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(21,9,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(22,10,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(23,11,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(24,12,1.79890069399238061905e+09,'merchant@localhost:30644:22d8','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(25,1,1.79890069406558871269e+09,'merchant@localhost:30644:22d8','submitting','accepted',NULL);
INSERT INTO "history" VALUES(26,1,1.79890069414547562599e+09,'merchant@localhost:30644:22d8','accepted','downloading',NULL);
INSERT INTO "history" VALUES(27,1,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','downloading','review',NULL);
INSERT INTO "history" VALUES(28,1,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(29,2,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(30,2,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(31,3,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(32,3,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(33,4,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(34,4,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(35,5,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(36,5,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(37,6,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(38,6,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(39,7,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(40,7,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(41,8,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(42,8,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(43,9,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(44,9,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(45,10,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(46,10,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(47,11,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(48,11,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(49,12,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','retry_wait','review',NULL);
INSERT INTO "history" VALUES(50,12,1.79890069417089653015e+09,'merchant@localhost:30644:22d8','review','complete',NULL);
INSERT INTO "history" VALUES(51,13,1.79890071718497681618e+09,'merchant@localhost:30644:5e91','ready','leased',NULL);
INSERT INTO "history" VALUES(52,13,1.79890071755128693581e+09,'merchant@localhost:30644:5e91','leased','submitting',NULL);
INSERT INTO "history" VALUES(53,13,1.79890071755934906006e+09,'merchant@localhost:30644:5e91','submitting','accepted',NULL);
INSERT INTO "history" VALUES(54,13,1.7989007176628613472e+09,'merchant@localhost:30644:5e91','accepted','downloading',NULL);
INSERT INTO "history" VALUES(55,13,1.79890071770142483711e+09,'merchant@localhost:30644:5e91','downloading','review',NULL);
INSERT INTO "history" VALUES(56,13,1.79890071770142483711e+09,'merchant@localhost:30644:5e91','review','complete',NULL);
INSERT INTO "history" VALUES(57,NULL,1.79890072035903286934e+09,'merchant@localhost:30644',NULL,NULL,'paused the catalog later');
INSERT INTO "history" VALUES(58,15,1.79890072228272461891e+09,'merchant@localhost:30644:e109','ready','leased',NULL);
INSERT INTO "history" VALUES(59,16,1.79890072228272461891e+09,'merchant@localhost:30644:e109','ready','leased',NULL);
INSERT INTO "history" VALUES(60,17,1.79890072228272461891e+09,'merchant@localhost:30644:e109','ready','leased',NULL);
INSERT INTO "history" VALUES(61,15,1.79890072236126947403e+09,'merchant@localhost:30644:e109','leased','submitting',NULL);
INSERT INTO "history" VALUES(62,16,1.79890072236126947403e+09,'merchant@localhost:30644:e109','leased','submitting',NULL);
INSERT INTO "history" VALUES(63,17,1.79890072236126947403e+09,'merchant@localhost:30644:e109','leased','submitting',NULL);
INSERT INTO "history" VALUES(64,15,1.79890072237501716614e+09,'merchant@localhost:30644:e109','submitting','accepted',NULL);
INSERT INTO "history" VALUES(65,16,1.79890072238125228882e+09,'merchant@localhost:30644:e109','submitting','accepted',NULL);
INSERT INTO "history" VALUES(66,17,1.79890072238125228882e+09,'merchant@localhost:30644:e109','submitting','accepted',NULL);
INSERT INTO "history" VALUES(67,15,1.7989007224334218502e+09,'merchant@localhost:30644:e109','accepted','downloading',NULL);
INSERT INTO "history" VALUES(68,16,1.79890072244901227951e+09,'merchant@localhost:30644:e109','accepted','downloading',NULL);
INSERT INTO "history" VALUES(69,17,1.79890072244901227951e+09,'merchant@localhost:30644:e109','accepted','downloading',NULL);
INSERT INTO "history" VALUES(70,15,1.7989007224606552124e+09,'merchant@localhost:30644:e109','downloading','review',NULL);
INSERT INTO "history" VALUES(71,15,1.7989007224606552124e+09,'merchant@localhost:30644:e109','review','complete',NULL);
INSERT INTO "history" VALUES(72,17,1.7989007224811861515e+09,'merchant@localhost:30644:e109','downloading','review',NULL);
INSERT INTO "history" VALUES(73,17,1.7989007224811861515e+09,'merchant@localhost:30644:e109','review','complete',NULL);
INSERT INTO "history" VALUES(74,16,1.7989007224811861515e+09,'merchant@localhost:30644:e109','downloading','review',NULL);
INSERT INTO "history" VALUES(75,16,1.7989007224811861515e+09,'merchant@localhost:30644:e109','review','complete',NULL);
INSERT INTO "history" VALUES(76,18,1.79890073367428421974e+09,'merchant@localhost:30644:5793','ready','leased',NULL);
INSERT INTO "history" VALUES(77,19,1.79890073367428421974e+09,'merchant@localhost:30644:5793','ready','leased',NULL);
INSERT INTO "history" VALUES(78,18,1.79890073372698116302e+09,'merchant@localhost:30644:5793','leased','submitting',NULL);
INSERT INTO "history" VALUES(79,19,1.79890073372698116302e+09,'merchant@localhost:30644:5793','leased','submitting',NULL);
INSERT INTO "history" VALUES(80,18,1.79890073373599171638e+09,'merchant@localhost:30644:5793','submitting','accepted',NULL);
INSERT INTO "history" VALUES(81,19,1.79890073374107980728e+09,'merchant@localhost:30644:5793','submitting','accepted',NULL);
INSERT INTO "history" VALUES(82,18,1.79890073379226541519e+09,'merchant@localhost:30644:5793','accepted','downloading',NULL);
INSERT INTO "history" VALUES(83,19,1.79890073380134510994e+09,'merchant@localhost:30644:5793','accepted','downloading',NULL);
INSERT INTO "history" VALUES(84,18,1.79890073381093430519e+09,'merchant@localhost:30644:5793','downloading','review',NULL);
INSERT INTO "history" VALUES(85,18,1.79890073381093430519e+09,'merchant@localhost:30644:5793','review','complete',NULL);
INSERT INTO "history" VALUES(86,19,1.79890073381499958038e+09,'merchant@localhost:30644:5793','downloading','review',NULL);
INSERT INTO "history" VALUES(87,19,1.79890073381499958038e+09,'merchant@localhost:30644:5793','review','complete',NULL);
INSERT INTO "history" VALUES(88,20,1.79890073569588708878e+09,'merchant@localhost:30644:673e','ready','leased',NULL);
INSERT INTO "history" VALUES(89,20,1.79890073575352072716e+09,'merchant@localhost:30644:673e','leased','submitting',NULL);
INSERT INTO "history" VALUES(90,20,1.79890073576044392586e+09,'merchant@localhost:30644:673e','submitting','accepted',NULL);
INSERT INTO "history" VALUES(91,20,1798900735.82126,'merchant@localhost:30644:673e','accepted','downloading',NULL);
INSERT INTO "history" VALUES(92,20,1.79890073583218836784e+09,'merchant@localhost:30644:673e','downloading','review',NULL);
INSERT INTO "history" VALUES(93,20,1.79890073583218836784e+09,'merchant@localhost:30644:673e','review','complete',NULL);
INSERT INTO "history" VALUES(94,29,1.79890073761021733284e+09,'merchant@localhost:30644',NULL,NULL,'decision: cancel (discontinued)');
INSERT INTO "history" VALUES(95,30,1.79890073761021733284e+09,'merchant@localhost:30644',NULL,NULL,'decision: cancel (discontinued)');
INSERT INTO "history" VALUES(96,29,1.79890073761021733284e+09,'merchant@localhost:30644','ready','cancelled','cancelled');
INSERT INTO "history" VALUES(97,30,1.79890073761021733284e+09,'merchant@localhost:30644','ready','cancelled','cancelled');
INSERT INTO "history" VALUES(98,31,1.7989007376275601387e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(99,32,1.7989007376275601387e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(100,31,1.7989007376275601387e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(101,32,1.7989007376275601387e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(102,41,1.79890073764536452293e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(103,42,1.79890073764536452293e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(104,41,1.79890073764536452293e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(105,42,1.79890073764536452293e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(106,45,1.79890073767039179802e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(107,46,1.79890073767039179802e+09,'merchant@localhost:30644',NULL,NULL,'decision: pause');
INSERT INTO "history" VALUES(108,45,1.79890073767039179802e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(109,46,1.79890073767039179802e+09,'merchant@localhost:30644','ready','needs_attention','paused');
INSERT INTO "history" VALUES(110,21,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(111,22,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(112,23,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(113,24,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(114,25,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(115,26,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(116,27,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(117,28,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(118,33,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(119,34,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(120,35,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(121,36,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(122,37,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(123,38,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(124,39,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(125,40,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(126,43,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(127,44,1.79890073769121026993e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(128,21,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(129,22,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(130,23,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(131,24,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(132,25,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(133,26,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(134,27,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(135,28,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(136,33,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(137,34,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(138,35,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(139,36,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(140,37,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(141,38,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(142,39,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(143,40,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(144,43,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','submitting',NULL);
INSERT INTO "history" VALUES(145,44,1.79890073775888299942e+09,'merchant@localhost:30644:0020','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(146,21,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(147,23,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(148,25,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(149,27,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(150,33,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(151,35,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(152,37,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(153,39,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','submitting','unknown_submit');
INSERT INTO "history" VALUES(154,43,1.79890073778134417534e+09,'merchant@localhost:30644:0020','submitting','accepted',NULL);
INSERT INTO "history" VALUES(155,21,1.79890073784859442711e+09,'merchant@localhost:30644:0020','accepted','downloading',NULL);
INSERT INTO "history" VALUES(156,23,1.79890073785711669922e+09,'merchant@localhost:30644:0020','accepted','downloading',NULL);
INSERT INTO "history" VALUES(157,25,1.79890073785711669922e+09,'merchant@localhost:30644:0020','accepted','downloading',NULL);
INSERT INTO "history" VALUES(158,27,1.79890073785711669922e+09,'merchant@localhost:30644:0020','accepted','downloading',NULL);
INSERT INTO "history" VALUES(159,33,1.79890073785711669922e+09,'merchant@localhost:30644:0020','accepted','needs_attention','charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO "history" VALUES(160,43,1.79890073785711669922e+09,'merchant@localhost:30644:0020','accepted','downloading',NULL);
INSERT INTO "history" VALUES(161,34,1.79890073785711669922e+09,'merchant@localhost:30644:0020','retry_wait','needs_attention','charged_failure: It failed, and the provider may keep $0.25: Upstream error');
INSERT INTO "history" VALUES(162,22,1.79890073787297987938e+09,'merchant@localhost:30644:0020','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(163,22,1.79890073788211631775e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(164,22,1.79890073788211631775e+09,'merchant@localhost:30644:0020','leased','downloading',NULL);
INSERT INTO "history" VALUES(165,24,1.798900737887570858e+09,'merchant@localhost:30644:0020','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(166,26,1.798900737887570858e+09,'merchant@localhost:30644:0020','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(167,28,1.798900737887570858e+09,'merchant@localhost:30644:0020','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(168,44,1.798900737887570858e+09,'merchant@localhost:30644:0020','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(169,24,1.79890073789673614502e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(170,24,1.79890073789673614502e+09,'merchant@localhost:30644:0020','leased','downloading',NULL);
INSERT INTO "history" VALUES(171,26,1.79890073789673614502e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(172,26,1.79890073789673614502e+09,'merchant@localhost:30644:0020','leased','downloading',NULL);
INSERT INTO "history" VALUES(173,28,1.79890073789673614502e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(174,28,1.79890073789673614502e+09,'merchant@localhost:30644:0020','leased','downloading',NULL);
INSERT INTO "history" VALUES(175,21,1.79890073881793403625e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(176,22,1.79890073881793403625e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(177,23,1.7989007388948559761e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(178,24,1.7989007388948559761e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(179,44,1.7989007389033062458e+09,'merchant@localhost:30644:0020','ready','leased',NULL);
INSERT INTO "history" VALUES(180,44,1.7989007389033062458e+09,'merchant@localhost:30644:0020','leased','downloading',NULL);
INSERT INTO "history" VALUES(181,35,1.79890073902032542229e+09,'merchant@localhost:30644:0020','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(182,37,1.79890073902032542229e+09,'merchant@localhost:30644:0020','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(183,39,1.79890073902032542229e+09,'merchant@localhost:30644:0020','submitting','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(184,36,1.79890073902032542229e+09,'merchant@localhost:30644:0020','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(185,38,1.79890073902032542229e+09,'merchant@localhost:30644:0020','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(186,40,1.79890073902032542229e+09,'merchant@localhost:30644:0020','retry_wait','needs_attention','unknown_submit: atlas may have charged for this clip, but gave no id. Its history shows no such job so far.');
INSERT INTO "history" VALUES(187,27,1.79890073978805971146e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(188,28,1.79890073978805971146e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(189,25,1.79890073982556319237e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(190,26,1.79890073982556319237e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(191,43,1.79890074028149533272e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(192,44,1.79890074028149533272e+09,'merchant@localhost:30644:0020','downloading','review',NULL);
INSERT INTO "history" VALUES(193,25,1.79890074031864237785e+09,'merchant@localhost:30644',NULL,NULL,'decision: reject (blurred)');
INSERT INTO "history" VALUES(194,26,1.79890074031864237785e+09,'merchant@localhost:30644',NULL,NULL,'decision: reject (blurred)');
INSERT INTO "history" VALUES(195,25,1.79890074031864237785e+09,'merchant@localhost:30644','review','cancelled','rejected: blurred');
INSERT INTO "history" VALUES(196,26,1.79890074031864237785e+09,'merchant@localhost:30644','review','cancelled','rejected: blurred');
INSERT INTO "history" VALUES(197,27,1.79890074034564900398e+09,'merchant@localhost:30644',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(198,28,1.79890074034564900398e+09,'merchant@localhost:30644',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(199,27,1.79890074034564900398e+09,'merchant@localhost:30644','review','ready',NULL);
INSERT INTO "history" VALUES(200,28,1.79890074034564900398e+09,'merchant@localhost:30644','review','ready',NULL);
INSERT INTO "history" VALUES(201,35,1.79890074037744259834e+09,'merchant@localhost:30644',NULL,NULL,'decision: resubmit');
INSERT INTO "history" VALUES(202,35,1.79890074037744259834e+09,'merchant@localhost:30644',NULL,NULL,'a person chose to send it again; attempt 1 may have cost $0.25');
INSERT INTO "history" VALUES(203,36,1.79890074037744259834e+09,'merchant@localhost:30644',NULL,NULL,'decision: resubmit');
INSERT INTO "history" VALUES(204,35,1.79890074037744259834e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(205,36,1.79890074037744259834e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(206,27,1.7989007404065117836e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(207,28,1.7989007404065117836e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(208,35,1.7989007404065117836e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(209,36,1.7989007404065117836e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(210,27,1.7989007404709174633e+09,'merchant@localhost:30644:2201','leased','submitting',NULL);
INSERT INTO "history" VALUES(211,28,1.7989007404709174633e+09,'merchant@localhost:30644:2201','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(212,35,1.7989007404709174633e+09,'merchant@localhost:30644:2201','leased','submitting',NULL);
INSERT INTO "history" VALUES(213,36,1.7989007404709174633e+09,'merchant@localhost:30644:2201','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(214,27,1.79890074048133826256e+09,'merchant@localhost:30644:2201','submitting','accepted',NULL);
INSERT INTO "history" VALUES(215,35,1.79890074048628640175e+09,'merchant@localhost:30644:2201','submitting','accepted',NULL);
INSERT INTO "history" VALUES(216,27,1.79890074053951406479e+09,'merchant@localhost:30644:2201','accepted','downloading',NULL);
INSERT INTO "history" VALUES(217,35,1.79890074055211830139e+09,'merchant@localhost:30644:2201','accepted','downloading',NULL);
INSERT INTO "history" VALUES(218,28,1.79890074055832743645e+09,'merchant@localhost:30644:2201','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(219,28,1.7989007405637550354e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(220,28,1.7989007405637550354e+09,'merchant@localhost:30644:2201','leased','downloading',NULL);
INSERT INTO "history" VALUES(221,36,1.79890074056730437279e+09,'merchant@localhost:30644:2201','retry_wait','ready',NULL);
INSERT INTO "history" VALUES(222,36,1.79890074056914281845e+09,'merchant@localhost:30644:2201','ready','leased',NULL);
INSERT INTO "history" VALUES(223,36,1.79890074056914281845e+09,'merchant@localhost:30644:2201','leased','downloading',NULL);
INSERT INTO "history" VALUES(224,27,1.79890074137363886833e+09,'merchant@localhost:30644:2201','downloading','review',NULL);
INSERT INTO "history" VALUES(225,28,1.79890074137363886833e+09,'merchant@localhost:30644:2201','downloading','review',NULL);
INSERT INTO "history" VALUES(226,35,1.79890074142706036568e+09,'merchant@localhost:30644:2201','downloading','review',NULL);
INSERT INTO "history" VALUES(227,36,1.79890074142706036568e+09,'merchant@localhost:30644:2201','downloading','review',NULL);
INSERT INTO "history" VALUES(228,21,1.79890074151300406456e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(229,22,1.79890074151300406456e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(230,21,1.79890074151300406456e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(231,22,1.79890074151300406456e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(232,27,1.79890074155972194672e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(233,28,1.79890074155972194672e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(234,27,1.79890074155972194672e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(235,28,1.79890074155972194672e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(236,35,1.79890074159322929382e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(237,36,1.79890074159322929382e+09,'merchant@localhost:30644',NULL,NULL,'decision: approve');
INSERT INTO "history" VALUES(238,35,1.79890074159322929382e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(239,36,1.79890074159322929382e+09,'merchant@localhost:30644','review','complete',NULL);
INSERT INTO "history" VALUES(240,49,1.79890074327925872803e+09,'merchant@localhost:30644:e641','ready','leased',NULL);
INSERT INTO "history" VALUES(241,49,1.79890074327925872803e+09,'merchant@localhost:30644:e641','leased','downloading',NULL);
INSERT INTO "history" VALUES(242,50,1.79890074327925872803e+09,'merchant@localhost:30644:e641','ready','leased',NULL);
INSERT INTO "history" VALUES(243,50,1.79890074327925872803e+09,'merchant@localhost:30644:e641','leased','downloading',NULL);
INSERT INTO "history" VALUES(244,49,1.79890074384955310822e+09,'merchant@localhost:30644:e641','downloading','review',NULL);
INSERT INTO "history" VALUES(245,49,1.79890074384955310822e+09,'merchant@localhost:30644:e641','review','complete',NULL);
INSERT INTO "history" VALUES(246,50,1.79890074384955310822e+09,'merchant@localhost:30644:e641','downloading','review',NULL);
INSERT INTO "history" VALUES(247,50,1.79890074384955310822e+09,'merchant@localhost:30644:e641','review','complete',NULL);
INSERT INTO "history" VALUES(248,41,1.79890074410118126869e+09,'merchant@localhost:30644',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(249,42,1.79890074410118126869e+09,'merchant@localhost:30644',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(250,41,1.79890074410118126869e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(251,42,1.79890074410118126869e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(252,43,1.7989007441284840107e+09,'merchant@localhost:30644',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(253,44,1.7989007441284840107e+09,'merchant@localhost:30644',NULL,NULL,'decision: retake');
INSERT INTO "history" VALUES(254,43,1.7989007441284840107e+09,'merchant@localhost:30644','review','ready',NULL);
INSERT INTO "history" VALUES(255,44,1.7989007441284840107e+09,'merchant@localhost:30644','review','ready',NULL);
INSERT INTO "history" VALUES(256,41,1.79890074769123077393e+09,'merchant@localhost:795:b577','ready','leased',NULL);
INSERT INTO "history" VALUES(257,42,1.79890074769123077393e+09,'merchant@localhost:795:b577','ready','leased',NULL);
INSERT INTO "history" VALUES(258,43,1.79890074769123077393e+09,'merchant@localhost:795:b577','ready','leased',NULL);
INSERT INTO "history" VALUES(259,44,1.79890074769123077393e+09,'merchant@localhost:795:b577','ready','leased',NULL);
INSERT INTO "history" VALUES(260,42,1.79890074818250775337e+09,'merchant@localhost:795:b577','leased','submitting',NULL);
INSERT INTO "history" VALUES(261,43,1.79890074818250775337e+09,'merchant@localhost:795:b577','leased','submitting',NULL);
INSERT INTO "history" VALUES(262,44,1.79890074818250775337e+09,'merchant@localhost:795:b577','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(263,41,1.79890074818250775337e+09,'merchant@localhost:795:b577','leased','retry_wait','shared_clip');
INSERT INTO "history" VALUES(264,42,1.7989007482030441761e+09,'merchant@localhost:795:b577','submitting','accepted',NULL);
INSERT INTO "history" VALUES(265,43,1.7989007482030441761e+09,'merchant@localhost:795:b577','submitting','accepted',NULL);
INSERT INTO "history" VALUES(266,45,1.79890074853911399841e+09,'merchant@localhost:30644',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(267,46,1.79890074853911399841e+09,'merchant@localhost:30644',NULL,NULL,'decision: resume');
INSERT INTO "history" VALUES(268,45,1.79890074853911399841e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(269,46,1.79890074853911399841e+09,'merchant@localhost:30644','needs_attention','ready',NULL);
INSERT INTO "history" VALUES(270,45,1.79890075066657233238e+09,'merchant@localhost:874:71e2','ready','leased',NULL);
INSERT INTO "history" VALUES(271,46,1.79890075066657233238e+09,'merchant@localhost:874:71e2','ready','leased',NULL);
INSERT INTO "history" VALUES(272,45,1.79890075122654294968e+09,'merchant@localhost:874:71e2','leased','submitting',NULL);
INSERT INTO "history" VALUES(273,46,1.79890075122654294968e+09,'merchant@localhost:874:71e2','leased','retry_wait','shared_clip');
CREATE TABLE images (
	url_sha256 TEXT NOT NULL, 
	sha256 TEXT NOT NULL, 
	etag TEXT, 
	last_modified TEXT, 
	checked_at DOUBLE NOT NULL, 
	PRIMARY KEY (url_sha256)
);
INSERT INTO "images" VALUES('8f599ef45f8696182794bd822542ff342ef9c696f6f9cf86ad9bdbd48a0afa2d','23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a',NULL,NULL,1.79890074223290371895e+09);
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
INSERT INTO "imports" VALUES('outlet',1,NULL,'outlet.csv','/srv/video-queue/catalogs','1cbac56bdfb96f3f4d46c3998cff9f35f69dd5f47f34476e653294d792da2c2a','86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b','796f850c26e4d44d8848099486936793e1b6a97629a931bc1c3683b51439fd57',NULL,1.79890067995443606377e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":12,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":12,"missing_images":0,"jobs":12,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/1/report.csv","unattended":true,"added":12,"changed":0,"dropped":0,"outcome":"complete 12 1"}');
INSERT INTO "imports" VALUES('outlet',2,1,'outlet.csv','/srv/video-queue/catalogs','f3fba92f830469e1db0c21be2fec3b89edc6a91192dec4bfb9f4890c9d3c98e5','86f0bb39e3512f76894953089764b9b8a7605bd2705cbbff1464314482702f5b','0069b974f350f0227eb16c4357679b7a6164b2850c8f79edae27f0395b4d639e',NULL,1.7989006949035859108e+09,'held','It would drop 11 of the catalog''s 12 products.',0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/outlet/2/report.csv","unattended":true,"added":0,"changed":0,"dropped":11}');
INSERT INTO "imports" VALUES('trial',1,NULL,'trial.csv','/srv/video-queue/catalogs','f6ef9b4d29ad5a7f6c5bf4a16a674ef2d43de8499ef777558240f7c704ec1ffb','9db3c5ea9700c4b1c0273ee1dd382ff6782e6a41d4f2b1e66931eb8a0be226f9','283daa8e662a3f56eb47f188985b37b5cd93d6eb0378fb24058d68d99fc918ba',1,1.79890070548154067993e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":2,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/trial/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0,"outcome":"complete 1 1"}');
INSERT INTO "imports" VALUES('later',1,NULL,'later.csv','/srv/video-queue/catalogs','c43be504c9ebe4f797fad2d36ea74d7b955303be4df9cd72721ad149e637bd06','0ff4ebb32a14e73a6efa3994ddef9ba16e3ee885b16e26ef9bb395e1595cc6a0','43e7946c7ae2e5d142ebbae2fa2efcce7667216bfb6c1687befcf7c47ed79021',NULL,1.79890071841219782829e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":1,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/later/1/report.csv","unattended":true,"added":1,"changed":0,"dropped":0}');
INSERT INTO "imports" VALUES('spring',1,NULL,'spring.csv','/srv/video-queue/catalogs','ade2ec3b8998d62f87a20d0050a4b17a1860f876f704f9f603c52b98a4257469','7f47d321139159069b30562962e8fec3be02cb93d2a9242047283f32119f57f5','9cd3dd307f5b286d0671b398c150b7872cc28cdb98ec9c8a3c8e8904fb5999d3',NULL,1.79890072037313222885e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":3,"missing_images":0,"jobs":3,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/1/report.csv","unattended":true,"added":3,"changed":0,"dropped":0,"outcome":"complete 3 3"}');
INSERT INTO "imports" VALUES('spring',2,1,'spring.csv','/srv/video-queue/catalogs','ade2ec3b8998d62f87a20d0050a4b17a1860f876f704f9f603c52b98a4257469','8c87cce44f6244641e06f382e9f1d3adb949c5a19ea5394d6176d28a13d1f638','10eeb7f72399036e1ff62d4b7d6fe60b5d262eebe148f94828ef0882b1ae489b',2,1.79890072310562252998e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":2,"missing_images":0,"jobs":4,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/2/report.csv","unattended":true,"added":0,"changed":2,"dropped":0,"outcome":"complete 5 5"}');
INSERT INTO "imports" VALUES('spring',3,2,'spring.csv','/srv/video-queue/catalogs','dada12d28c9f65ab0a34daf70813b968d9bdeaf96c69af7fc4a716c4fc1aaca3','7989c1d66e7ad685143461f1c8f31855f701aac59b44a91d573ce1d7c3919fc3','e78f7435c7240fbd1e9981c64b074773c13a6f5940636d81d576a7865f3d8a93',1,1.79890073399958062172e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":3,"problems":0,"invalid_rows":0,"prices_change_on":null,"problem_groups":[],"products_with_jobs":1,"missing_images":0,"jobs":1,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/spring/3/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"complete 6 6"}');
INSERT INTO "imports" VALUES('shop',1,NULL,'shop.csv','/srv/video-queue/catalogs','7d2130f5a3cb694e754da96f1670fc3f8b5af1b797851cf0ced130e2b63bc10c','833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7','e0740b4c237c63407d9f8c240d6164874f0b4b17cfd50e66f742d7b0e8a43fa9',NULL,1.79890073612783622742e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/1/report.csv","unattended":true,"added":14,"changed":0,"dropped":0}');
INSERT INTO "imports" VALUES('shop',2,1,'shop.csv','/srv/video-queue/catalogs','6c6c9ea7b54e0d4eac341b83cc521f2515165698d289aea74b4ca8584c72db3e','833818c8b9d58c00fd4b6cc7fada2536d6a34b882e19b9900435c5a19561a9e7','428815f9cb0624f502586ae7456b3b5ca494e78824a8a09931012a4fc777b21f',NULL,1.79890074160942578316e+09,'loaded',NULL,0,'{"brand":{},"platform":"plain","encoding":"utf-8","products":14,"problems":1,"invalid_rows":0,"prices_change_on":null,"problem_groups":[["image_review","image","There is no such file. If the images are on a web server, set [source] image_base_url in the plan.",1,[[15,"missing.jpg"]]]],"products_with_jobs":14,"missing_images":1,"jobs":28,"local_images":true,"report":"file:///srv/video-queue/home/store/imports/shop/2/report.csv","unattended":true,"added":0,"changed":1,"dropped":0,"outcome":"needs_attention 0"}');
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
INSERT INTO "job_counts" VALUES('spring','atlas','complete',1,0,5);
INSERT INTO "job_counts" VALUES('spring','atlas','ready',1,0,1);
INSERT INTO "job_counts" VALUES('spring','atlas','leased',3,0,0);
INSERT INTO "job_counts" VALUES('spring','atlas','ready',3,0,-1);
INSERT INTO "job_counts" VALUES('spring','atlas','submitting',3,0,0);
INSERT INTO "job_counts" VALUES('spring','atlas','accepted',3,0,0);
INSERT INTO "job_counts" VALUES('spring','atlas','downloading',3,0,0);
INSERT INTO "job_counts" VALUES('spring','atlas','complete',3,0,1);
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
INSERT INTO "jobs" VALUES(1,'3201694099d7d78a06c919009cb738db136bd4c4607de37aae7e2d3d944b8652','outlet','sock-0','v1','a','en-US','9:16','atlas',0,1,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(2,'f7ee8096a281c66e8492fe2091afca4e7281d6b1a55e3cd6ac901411df78cf23','outlet','sock-1','v1','a','en-US','9:16','atlas',0,2,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(3,'afd853d1c320a8a652a4d7341a23d9ed8c8cac991f53ddd9301d0fe18d7704d5','outlet','sock-2','v1','a','en-US','9:16','atlas',0,3,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(4,'ed725cc0d94f589b14f330b627d6e6499bb94db4b3a5217b3c56dc993245403a','outlet','sock-3','v1','a','en-US','9:16','atlas',0,4,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(5,'093320f9d9babc1eaa7ccc2346ee2164379954d6f2bedf06d479f701487adfd7','outlet','sock-4','v1','a','en-US','9:16','atlas',0,5,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(6,'55ff4d817fdea55cc739a1c7f5c467d6c3e83b3c75463efc828fcaaffb2d942b','outlet','sock-5','v1','a','en-US','9:16','atlas',0,6,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(7,'901214f53e7d7da5c7028ec403bc8fbcb762c36fca6c768bedf09968600071f5','outlet','sock-6','v1','a','en-US','9:16','atlas',0,7,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(8,'8107eb90ca691f906d9d1f3ed13c97eba66ec299e64d7e1f5fd0cf850854d490','outlet','sock-7','v1','a','en-US','9:16','atlas',0,8,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(9,'d5ef45f38c178ea82a9e2d58f2f89597a0be87e047f084d8a35a8f15609ed790','outlet','sock-8','v1','a','en-US','9:16','atlas',0,9,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(10,'36507f6460a0bb123918115f3c921f8ad76aeb13205bfeb89eeee6270161e64e','outlet','sock-9','v1','a','en-US','9:16','atlas',0,10,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(11,'a8ee3651712652380949d7b1d9a42c2f2c3c18fbaba9220558bd81289d3f7ca1','outlet','sock-10','v1','a','en-US','9:16','atlas',0,11,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(12,'be7769b7c2b2523b597a65740617d53f2aa4aad5ccb571573f45341b362e4910','outlet','sock-11','v1','a','en-US','9:16','atlas',0,12,'66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Sock","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890069417089653015e+09,NULL,NULL,NULL,NULL,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539);
INSERT INTO "jobs" VALUES(13,'88ba825549a23f4c020389677cd474fa08cd2c98efd68fea7b51d9b0d58b776f','trial','hat','v1','a','en-US','9:16','atlas',0,13,'ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Hat","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890071770142483711e+09,NULL,NULL,NULL,NULL,1,'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4','d24acd0afd34edf54c8500acdea0ef439b250989856214e07edbacf4c888bfd5',2539);
INSERT INTO "jobs" VALUES(14,'f499e6b5adcc5ab7ca4a8f64aac1f750b4358997ac5664fbb03d715e401e33f1','later','coat','v1','a','en-US','9:16','atlas',0,14,'45a0f4d4591c00b6685076b88cca6ee1953658c5aac0e03b6927f6eba8ea7cb7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Coat","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'ready',NULL,NULL,1.79890072015777826309e+09,'buy',NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(15,'2c7786ddfbabc56a4f30b4763af96ae3bd97610a77de7a396d5dad23910a9721','spring','fez','v1','a','en-US','9:16','atlas',0,15,'62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Fez","provider":"atlas"}',NULL,2,NULL,NULL,NULL,'complete',NULL,NULL,1.7989007224606552124e+09,NULL,NULL,NULL,NULL,1,'clips/62/62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97-take1.mp4','54f39cd0cc84869c2e072ddffd4234278f09ee7f52785b17c130d3d406ca65da',2539);
INSERT INTO "jobs" VALUES(16,'3d18b9396545d836a72d15ca63c5f55b041a7f7fc269b7fe8ba508daa70b64e4','spring','beret','v1','a','en-US','9:16','atlas',0,16,'5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Beret","provider":"atlas"}',NULL,2,NULL,NULL,NULL,'complete',NULL,NULL,1.7989007224811861515e+09,NULL,NULL,NULL,NULL,1,'clips/5b/5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812-take1.mp4','89ab02909c39304d4886c94ee4d8816fa1691012b1d35f78e345899b5f39c7f2',2539);
INSERT INTO "jobs" VALUES(17,'032a83a2414d7c8ee078b2a8bbde02117e0a8bc1ab8c0f24d6a4ed3ad314f45d','spring','turban','v1','a','en-US','9:16','atlas',0,17,'19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Turban","provider":"atlas"}',NULL,1,NULL,NULL,NULL,'complete',NULL,NULL,1.7989007224811861515e+09,NULL,NULL,NULL,NULL,1,'clips/19/19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b-take1.mp4','35f1d417b1a416c3aed05b0f3feb3ae54d1f7714820bccbb607b48ef53455107',2539);
INSERT INTO "jobs" VALUES(18,'23e65c1d88a5c5ca85d0b21d3db278a4c0d1ea8f786b9ba98830bc569cf6fa15','spring','fez','v1','b','en-US','9:16','atlas',0,15,'1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook b for Fez","provider":"atlas"}',NULL,2,NULL,NULL,NULL,'complete',NULL,NULL,1.79890073381093430519e+09,NULL,NULL,NULL,NULL,1,'clips/16/1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183-take1.mp4','6f9203470e67d68413d35d970aa4e17343277be35110b8320af7596791d7973f',2539);
INSERT INTO "jobs" VALUES(19,'6e478ef4c3df402db5e12f375cd9738f5de282886293f1e06b76dc4f6b717bd4','spring','beret','v1','b','en-US','9:16','atlas',0,16,'e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook b for Beret","provider":"atlas"}',NULL,2,NULL,NULL,NULL,'complete',NULL,NULL,1.79890073381499958038e+09,NULL,NULL,NULL,NULL,1,'clips/e2/e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4-take1.mp4','bf10640473f9fcf4af6d2576320b6e1102e39953ef7866477ad84f1ccb95f0fe',2539);
INSERT INTO "jobs" VALUES(20,'3d3804788977da692b7784f60b07d02fd2d3c950ce92b0b18a844c1000a2df16','spring','fez','v1','a','en-US','9:16','atlas',0,15,'78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for Red fez","provider":"atlas"}',NULL,3,NULL,NULL,NULL,'complete',NULL,NULL,1.79890073583218836784e+09,NULL,NULL,NULL,NULL,1,'clips/78/78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91-take1.mp4','185a9c08d7646af0383a4c37fef0c9f186abffa6025f6895d9a09f2971523219',2539);
INSERT INTO "jobs" VALUES(21,'9ce6718feea4a6530ba4236b7049e6110a2eb37fa88715157585ebb217eb80de','shop','approved','v1','a','en-US','9:16','atlas',0,21,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,2,NULL,NULL,'complete',NULL,NULL,1.79890074151300406456e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_en-us_9x16_9ce6718feea4a653-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(22,'f660dd26185ca2248807ee754b3fb9988031fccda7a9373cdcd5f013ce0e5cdc','shop','approved','v1','a','pl-PL','9:16','atlas',0,21,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,2,NULL,NULL,'complete',NULL,NULL,1.79890074151300406456e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_pl-pl_9x16_f660dd26185ca224-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(23,'89ac0082ae942d9f6abe0253439a12132f252d77fb64531b84ad316f7a565fd0','shop','reviewing','v1','a','en-US','9:16','atlas',0,22,'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'review',NULL,NULL,1.7989007388948559761e+09,NULL,NULL,NULL,NULL,1,'videos/shop/reviewing/a_en-us_9x16_89ac0082ae942d9f-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(24,'46afd4374024c1581eb427684df784928bd74ebed71d69e92dc82d60bc888063','shop','reviewing','v1','a','pl-PL','9:16','atlas',0,22,'a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for reviewing","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'review',NULL,NULL,1.7989007388948559761e+09,NULL,NULL,NULL,NULL,1,'videos/shop/reviewing/a_pl-pl_9x16_46afd4374024c158-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(25,'245038ea9a2e0d788a7ba62edfdef22ecfbdf25c0f9e53db1fb93b7a6b78376e','shop','rejected','v1','a','en-US','9:16','atlas',0,23,'5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'cancelled','rejected','blurred',1.79890074031864237785e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(26,'d99df70cb1bb11b833a6642e406aba2c71ca6724304b20dd56999498c08e3aab','shop','rejected','v1','a','pl-PL','9:16','atlas',0,23,'5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for rejected","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'cancelled','rejected','blurred',1.79890074031864237785e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(27,'8f307a85c9210c24cb21ce7aea2e7981870d87d2cf3fc8c56ef5e21ebc99b860','shop','retaken','v1','a','en-US','9:16','atlas',0,24,'533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074155972194672e+09,NULL,NULL,NULL,NULL,2,'videos/shop/retaken/a_en-us_9x16_8f307a85c9210c24-take2.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(28,'4eef4673dd980e90d6322a0a9c74900e2639f8f95cfa79499f8727d8f8e7bc83','shop','retaken','v1','a','pl-PL','9:16','atlas',0,24,'533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaken","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074155972194672e+09,NULL,NULL,NULL,NULL,2,'videos/shop/retaken/a_pl-pl_9x16_4eef4673dd980e90-take2.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(29,'79ee66f169bc11d63c82eb1904d989035de70969a2032fa69da25f35afa8e5a8','shop','cancelled','v1','a','en-US','9:16','atlas',0,25,'08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,'cancelled',NULL,'cancelled','cancelled',NULL,1.79890073761021733284e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(30,'e0c202c8bc2f89d0be6dc15674743db6012324ef77a7cbac7be075b104b30e0a','shop','cancelled','v1','a','pl-PL','9:16','atlas',0,25,'08608d09831641c39b22f86c00c9cfc30c859d1ebba2aebfe57fed084c506c7a','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for cancelled","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,'cancelled',NULL,'cancelled','cancelled',NULL,1.79890073761021733284e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(31,'fd7fd0ccd4778174cf0ce8ae751ba8034abcaf656f6229e01d46b75e016412de','shop','paused','v1','a','en-US','9:16','atlas',0,26,'d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,'paused',NULL,'needs_attention','paused',NULL,1.7989007376275601387e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(32,'6dd51f2af9f6b731f99bf0edafe2ce1892d76a5707f393f1c64d6280eff14fba','shop','paused','v1','a','pl-PL','9:16','atlas',0,26,'d6afd57c301a4d8144170eddfce02cf0bb6642fee8d652d83b15b2675b29a42e','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for paused","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,'paused',NULL,'needs_attention','paused',NULL,1.7989007376275601387e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(33,'0111bdd506d3cf6b7514e340489a5fc67cc8c52dd9d9e385452e764dc11a7c6e','shop','failed','v1','a','en-US','9:16','atlas',0,27,'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','charged_failure','It failed, and the provider may keep $0.25: Upstream error',1.79890073785711669922e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(34,'794044b35a96989f6417f957be1880058f746391e7b499eb03a089c6c44fe0f7','shop','failed','v1','a','pl-PL','9:16','atlas',0,27,'a18cd457268b23c1d7203ce1e2db0009d07a8bcb1fb8247651f7c7ce9dc48234','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for failed","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','charged_failure','It failed, and the provider may keep $0.25: Upstream error',1.79890073785711669922e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(35,'4e5b624062372e861e0202c1fb3db0be560f24412fad54204fd2733df4bc5f51','shop','resubmitted','v1','a','en-US','9:16','atlas',0,28,'7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074159322929382e+09,NULL,NULL,NULL,NULL,1,'videos/shop/resubmitted/a_en-us_9x16_4e5b624062372e86-take1.mp4','4a686d6354be1f27a9d998484abe40b39b34fbae737c931669263df45cebb7de',13147);
INSERT INTO "jobs" VALUES(36,'7558790ecf145528846df0b1d05b2fd3735b0480daaeb58b21f9c67ea87378c2','shop','resubmitted','v1','a','pl-PL','9:16','atlas',0,28,'7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for resubmitted","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074159322929382e+09,NULL,NULL,NULL,NULL,1,'videos/shop/resubmitted/a_pl-pl_9x16_7558790ecf145528-take1.mp4','6ba8fb14b81b90bf89d593b2d3bac3d5c8c6df45d2501ecaf50f206687f3cf97',13171);
INSERT INTO "jobs" VALUES(37,'5ba43056bfc223a94b8053759933434b87006f6b1186a43c970c56037e12b216','shop','charged','v1','a','en-US','9:16','atlas',0,29,'d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79890073902032542229e+09,'collect',1798900752.5,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(38,'764eae2c78960a981c4a1fbd21f5ee2aa708a1a8bc5b3030563fe24a05eea8b4','shop','charged','v1','a','pl-PL','9:16','atlas',0,29,'d31253c3c08e5ff0cd726f4bb8c7fe8fc491d6c606f0518841e105b44b6fab77','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for charged","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79890073902032542229e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(39,'64a262be62673100cfdb652d225312a379ccd4f6493c7c062f6e273ac58a0779','shop','uncharged','v1','a','en-US','9:16','atlas',0,30,'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79890073902032542229e+09,'collect',1798900752.5,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(40,'65915e1ad21794d3b96a02ae5e3a16fb61d291bacd88fd45b5782453e83ee636','shop','uncharged','v1','a','pl-PL','9:16','atlas',0,30,'c1cdb391066824c5abe03672d710594c4a59cf986696828ffcb5bca59cb28824','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for uncharged","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'needs_attention','unknown_submit','atlas may have charged for this clip, but gave no id. Its history shows no such job so far.',1.79890073902032542229e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(41,'445f04bc52a0957de0556a39d46ea362e65bcf566bd3d7d6e0c2b0cea8200647','shop','accepted','v1','a','en-US','9:16','atlas',0,31,'173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.79890074818250775337e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(42,'6aa1b3bbf6c1f25bad7bd49aec4e37f8fc4e88954bf93c04ab4115ca17218bbe','shop','accepted','v1','a','pl-PL','9:16','atlas',0,31,'173f5dfd6994e5b6990d7aeb37a5e4929d176433deb84457e756e1137580ecbc','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for accepted","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'accepted',NULL,NULL,1.7989007482030441761e+09,'collect',1.79890075204624867439e+09,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(43,'8fb8da61ef5769c0ea6247af85fa42876d1669d80efb9d62dab2f3c186b1e5c8','shop','retaking','v1','a','en-US','9:16','atlas',0,32,'01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'accepted',NULL,NULL,1.7989007482030441761e+09,'collect',1.79890075204630303383e+09,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(44,'34583ae511c4c7e539e4e427091730438808b4ea591a36137ee34a967f28ba76','shop','retaking','v1','a','pl-PL','9:16','atlas',0,32,'01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for retaking","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.79890074818250775337e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(45,'6b2a204e7b7f974e39306630ffd25889b19ee5a75bd128491efd897eb574afd9','shop','sending','v1','a','en-US','9:16','atlas',0,33,'7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}','{"caption":"$19.99","locale":"en-US"}',1,NULL,NULL,NULL,'submitting',NULL,NULL,1.79890075122654294968e+09,'collect',1.79890075622654294968e+09,'merchant@localhost:874:71e2','30959030f844c3a4',NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(46,'4271aba50213c81fc5fdd602d3a4cabbe7625f30aaf8eeff227bcb546acbdbdb','shop','sending','v1','a','pl-PL','9:16','atlas',0,33,'7cbe4c03f09ae5e392077688c14406b47d2b77c18c4ae78b413431e9bf8e030c','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for sending","provider":"atlas"}','{"caption":"19,99 USD","locale":"pl-PL"}',1,NULL,NULL,NULL,'retry_wait','shared_clip',NULL,1.79890075122654294968e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(47,'674877b1bfd095414f63eb20052261e3aa3a83bbcf323bc8e4a3627fd56665c7','shop','photoless','v1','a','en-US','9:16','atlas',0,34,NULL,NULL,NULL,1,NULL,'image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.','needs_attention','image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.',1.7989007374603202343e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(48,'5103faef8fe857778e43ac0c90d87e998592a800714d915ae377d985002ba1d8','shop','photoless','v1','a','pl-PL','9:16','atlas',0,34,NULL,NULL,NULL,1,NULL,'image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.','needs_attention','image_review','There is no such file. If the images are on a web server, set [source] image_base_url in the plan.',1.7989007374603202343e+09,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "jobs" VALUES(49,'993125c616239cbc8135ed45b0440455207737be74f850f264efa8eb13d83868','shop','approved','v1','a','en-US','9:16','atlas',0,21,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"$14.99","locale":"en-US"}',2,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074384955310822e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_en-us_9x16_993125c616239cbc-take1.mp4','d6ca79417d7b63fc295339cb526fb9c89d1724dadc673d7f12e30dc794c57628',13104);
INSERT INTO "jobs" VALUES(50,'b0a67a47e45fda8c283524e85457d7fc691bc89f0cbdc3e704af35e9569255c2','shop','approved','v1','a','pl-PL','9:16','atlas',0,21,'c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10','{"aspect_ratio":"9:16","duration":6,"image_sha256":"23aaea78c9c59d1b27c4246ba98abc30110b3295fcd91c417faf0a95c447439a","model":"bytedance/seedance-2.0/image-to-video","params":{},"prompt":"Hook a for approved","provider":"atlas"}','{"caption":"14,99 USD","locale":"pl-PL"}',2,NULL,NULL,NULL,'complete',NULL,NULL,1.79890074384955310822e+09,NULL,NULL,NULL,NULL,1,'videos/shop/approved/a_pl-pl_9x16_b0a67a47e45fda8c-take1.mp4','3cef5bc7d2d4c96e8022f307fe86f1b0978889f8bd9fcc46d719034054db89be',13182);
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
INSERT INTO "products" VALUES('spring','fez','c90188675ec7d8107674bbf70840706fea975922a771b3d021d238cb29f71b27-sampled','Red fez','["fez"]');
INSERT INTO "products" VALUES('spring','beret','99bfbce94cad1901c289fe20e56c70d5f738ad130101debfac98018a77457897-sampled','Beret','["beret"]');
INSERT INTO "products" VALUES('spring','turban','e8da629008cd3c4cfe0fb403dcb7e2f2bb9ca24757ac320c9a3c35a930e20e85','Turban','["turban"]');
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
INSERT INTO "runs" VALUES('75788551-93e1-4813-8616-921fafa0e559',NULL,1.79890070043810582161e+09);
INSERT INTO "runs" VALUES('29838c5a-1c24-47aa-a83c-39497f5490df',NULL,1.79890070184605383873e+09);
INSERT INTO "runs" VALUES('efff4544-378a-40f1-8aed-dc6ff7b4d179',NULL,1.79890070467819094658e+09);
INSERT INTO "runs" VALUES('2b1a6a40-4b00-48a5-ac8e-ddb0378d55a5',NULL,1.79890071171841526031e+09);
INSERT INTO "runs" VALUES('fe076fa7-6737-4801-baa7-d2ff01d7969e',NULL,1.79890071518727421761e+09);
INSERT INTO "runs" VALUES('f756969b-579f-4971-91f8-e304d38576f4',NULL,1.79890072148234605789e+09);
INSERT INTO "runs" VALUES('2a9aa315-26fd-4088-ba28-7e626426f87c',NULL,1.79890072521683883667e+09);
INSERT INTO "runs" VALUES('f9f00202-62bb-492a-9fcf-c1826753f300',NULL,1.79890072826107192039e+09);
INSERT INTO "runs" VALUES('f1bfdb90-0aea-4d28-b10e-9e19cc2ef4ff',NULL,1.79890072971476459503e+09);
INSERT INTO "runs" VALUES('ccfe1e36-c168-467b-abe4-f7c63bb59e12',NULL,1.79890073029927587509e+09);
INSERT INTO "runs" VALUES('f8cd603d-465b-4542-8606-3bf743422314',NULL,1.79890073121702289581e+09);
INSERT INTO "runs" VALUES('c5f5dff8-c6e7-4986-8fab-19bd872690fe',NULL,1.79890073178210902214e+09);
INSERT INTO "runs" VALUES('7053701b-98cd-4cd8-b3e6-bac36fe7e387',NULL,1.79890073292136907578e+09);
INSERT INTO "runs" VALUES('589ee9c4-409c-4d15-b94d-7bdecd24bde3',NULL,1.79890074084691047668e+09);
INSERT INTO "runs" VALUES('d794f889-cb5a-4272-87ed-c0ffeb433a75',NULL,1.79890074331755590439e+09);
INSERT INTO "runs" VALUES('11b9b686-8085-4eed-8dba-a2af67d3a576',NULL,1.79890074395300149918e+09);
INSERT INTO "runs" VALUES('00e3dfb4-95c6-47d5-a93f-1b9b8bc418d9',NULL,1.79890074464802122116e+09);
INSERT INTO "runs" VALUES('8b190cf3-5c25-4f4a-9994-4e57a81e93e7',NULL,1.79890074509430217743e+09);
INSERT INTO "runs" VALUES('027a34db-d4be-4aaf-9d2b-8a87a6cd8362',NULL,1.79890074606040096283e+09);
INSERT INTO "runs" VALUES('94e62efa-6d16-4216-badc-6ab5aad839f5',NULL,1.79890074703034877777e+09);
INSERT INTO "runs" VALUES('177b8fa0-2525-423b-84da-19b3b0fc1833',NULL,1.79890074755841517448e+09);
INSERT INTO "runs" VALUES('b02fd1df-b5e2-4a12-acc6-57d00aba60c1',NULL,1.79890075236905956268e+09);
INSERT INTO "runs" VALUES('6f13cbf8-a5df-4305-b40f-ea52b0e57b27',NULL,1.79890075289070105553e+09);
INSERT INTO "runs" VALUES('14dbc682-7f35-4bb1-89d6-8c5cd26314d7',NULL,1.79890075404720282555e+09);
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
INSERT INTO "takes" VALUES('66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4',1,1,'clips/66/66836bee49c998096d70ca07aef9d357ab37ba3ba16aa873369a2cd97d3c6df4-take1.mp4','c1843be3ce7d7b00fbc09f9f4b333c949972ffe7c565251eb85f76eafd5f4a6f',2539,6.0,36,64,'{}',1.79890069417089653015e+09,NULL);
INSERT INTO "takes" VALUES('ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4',1,1,'clips/ff/ff7d4aa809aa2317ffed232c95b17361d834101a6f110a35874896de69e59ae4-take1.mp4','d24acd0afd34edf54c8500acdea0ef439b250989856214e07edbacf4c888bfd5',2539,6.0,36,64,'{}',1.79890071770142483711e+09,NULL);
INSERT INTO "takes" VALUES('62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97',1,1,'clips/62/62281b499903abc3e767d48942d9d888c3863ec92aaa3d07908744974981cb97-take1.mp4','54f39cd0cc84869c2e072ddffd4234278f09ee7f52785b17c130d3d406ca65da',2539,6.0,36,64,'{}',1.7989007224606552124e+09,NULL);
INSERT INTO "takes" VALUES('19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b',1,1,'clips/19/19be605c3a6cb887416899368ca4fbd4d43c0273bb3d305e4609d1a34e220f5b-take1.mp4','35f1d417b1a416c3aed05b0f3feb3ae54d1f7714820bccbb607b48ef53455107',2539,6.0,36,64,'{}',1.7989007224811861515e+09,NULL);
INSERT INTO "takes" VALUES('5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812',1,1,'clips/5b/5b2d0ff8a56a25f1d658d4c39b4313e4d087d6d470adc91d0a52d19382d29812-take1.mp4','89ab02909c39304d4886c94ee4d8816fa1691012b1d35f78e345899b5f39c7f2',2539,6.0,36,64,'{}',1.7989007224811861515e+09,NULL);
INSERT INTO "takes" VALUES('1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183',1,1,'clips/16/1661f3b4a395a6c2abdcb6030de9926d02dff4afcee4643ffa4c193cb72c9183-take1.mp4','6f9203470e67d68413d35d970aa4e17343277be35110b8320af7596791d7973f',2539,6.0,36,64,'{}',1.79890073381093430519e+09,NULL);
INSERT INTO "takes" VALUES('e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4',1,1,'clips/e2/e28ca6708462531f073b045f2416399f744d917a4ad71575527c1b72f6583ce4-take1.mp4','bf10640473f9fcf4af6d2576320b6e1102e39953ef7866477ad84f1ccb95f0fe',2539,6.0,36,64,'{}',1.79890073381499958038e+09,NULL);
INSERT INTO "takes" VALUES('78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91',1,1,'clips/78/78e308560c548b0e12485d68658785384dd0bd4dede7ac0b00bca5c665178e91-take1.mp4','185a9c08d7646af0383a4c37fef0c9f186abffa6025f6895d9a09f2971523219',2539,6.0,36,64,'{}',1.79890073583218836784e+09,NULL);
INSERT INTO "takes" VALUES('c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10',1,1,'clips/c4/c4dd513144791ac4630b1723f0f91ebaa77e58dd3dcaef98162c1182ac2b8a10-take1.mp4','956bb32ce3b5bef068706b2feb35984dd7ba8f97db8a14abe8c5881aeb7c5bc0',2539,6.0,36,64,'{}',1.79890073787297987938e+09,'approved');
INSERT INTO "takes" VALUES('5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95',1,1,'clips/52/5217c7878b9b09b030743fb7db40a3cfbf87c44335989e9baaf4421f0c8a9d95-take1.mp4','61af6b08c2797b1d3637cc47cd97d7747219a91df21ca89fa05f04874ad060cd',2539,6.0,36,64,'{}',1.798900737887570858e+09,'rejected');
INSERT INTO "takes" VALUES('a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784',1,1,'clips/a3/a37c5e78a5332977715c5e8d4174eb2970989d776ac0c5956a22ac22821a7784-take1.mp4','4a19de10ba186e118324d3158da0223bb4912c5ec8885fccd4f199290e163d48',2539,6.0,36,64,'{}',1.798900737887570858e+09,NULL);
INSERT INTO "takes" VALUES('01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7',1,1,'clips/01/01d343921f9180c903e3512021e003a20df2f1da9c965712740d3e07fa330ea7-take1.mp4','a168246262cd83b2bc0070b6211ad5fbbb13ef4df3f3ef0c196d650696d5203e',2539,6.0,36,64,'{}',1.798900737887570858e+09,'rejected');
INSERT INTO "takes" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',1,1,'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take1.mp4','bcf2349018d364bcd0be6066a4706eebf3f1bea6656dcb87244f80b022713ad5',2539,6.0,36,64,'{}',1.798900737887570858e+09,'rejected');
INSERT INTO "takes" VALUES('533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5',2,2,'clips/53/533e6b04121a6d58bdddf20ad4cd729ab3c00d397108559b003d7dd767e794b5-take2.mp4','958f9764ba5ceb1f3f3e4d21d62078a861b26976bf05f5ca220a3a8498eb06b8',2539,6.0,36,64,'{}',1.79890074055832743645e+09,'approved');
INSERT INTO "takes" VALUES('7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4',1,2,'clips/7b/7bb55194ed13776b382bec9d734db37c0e48af23e17ef5f4f2f62e899ee382b4-take1.mp4','7d7f8a559f6ac79cafe510a54bf93e9ff778f04779b2bc74aaf3869b68a1c15f',2539,6.0,36,64,'{}',1.79890074056730437279e+09,'approved');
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
INSERT INTO "totals" VALUES('spring','2027-01',1500000,0,6,6,0);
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
INSERT INTO "workers" VALUES('merchant@localhost:874:71e2',NULL,1.79890075565606951714e+09);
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
