BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE blocks (
	player TEXT NOT NULL, 
	blocked TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player, blocked)
);
INSERT INTO "blocks" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae','Di');
CREATE TABLE board_results (
	event_code TEXT NOT NULL, 
	board INTEGER NOT NULL, 
	table_code TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	bids JSON NOT NULL, 
	tricks JSON NOT NULL, 
	points JSON NOT NULL, 
	PRIMARY KEY (event_code, board, table_code), 
	FOREIGN KEY(event_code) REFERENCES events (code) ON DELETE CASCADE, 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "board_results" VALUES('4354TVQ3',1,'','28cf4413a824412cbfa188b1c5da059b','{"S": 2, "W": 3, "N": 6, "E": 3}','{"N": 5, "E": 2, "S": 3, "W": 3}','{"NS": 80, "EW": -60}');
INSERT INTO "board_results" VALUES('4354TVQ3',2,'','ff7894d6203d4d72ad6b90354b5fb656','{"S": 5, "W": 0, "N": 0, "E": 2}','{"N": 0, "E": 6, "S": 7, "W": 0}','{"NS": 152, "EW": 124}');
INSERT INTO "board_results" VALUES('4354TVQ3',1,'3UT5XP','0e98b9bda8724f0abef4e3efc83ec631','{"S": 3, "W": 3, "N": 6, "E": 2}','{"N": 3, "E": 5, "S": 3, "W": 2}','{"NS": -90, "EW": 52}');
INSERT INTO "board_results" VALUES('4354TVQ3',2,'3UT5XP','e119537fa334451891e7849b7168649b','{"S": 5, "W": 3, "N": 0, "E": 2}','{"N": 2, "E": 3, "S": 5, "W": 3}','{"NS": -48, "EW": 51}');
INSERT INTO "board_results" VALUES('4354TVQ3',1,'R887SH','fb908240973941928f47ab89892c43e2','{"S": 3, "W": 3, "N": 6, "E": 2}','{"N": 3, "E": 5, "S": 3, "W": 2}','{"NS": -90, "EW": 52}');
CREATE TABLE dailies (
	player TEXT NOT NULL, 
	day DATE NOT NULL, 
	on_time BOOLEAN NOT NULL, 
	game_id TEXT, 
	points JSON, 
	score INTEGER, 
	par JSON, 
	bots TEXT, 
	restored BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (player, day), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "dailies" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','2027-01-15',1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd02027-01-15','[50, 82, 60, 50]',242,'[60, 60, 60, 60]','2.6aee98fe',0);
CREATE TABLE daily_scores (
	day DATE NOT NULL, 
	score INTEGER NOT NULL, 
	players INTEGER NOT NULL, 
	PRIMARY KEY (day, score)
);
INSERT INTO "daily_scores" VALUES('2027-01-15',242,1);
CREATE TABLE device_codes (
	code_hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	expires_at FLOAT, 
	used_by TEXT, 
	PRIMARY KEY (code_hash)
);
INSERT INTO "device_codes" VALUES('d6c74ce77a5396adf367316abf4b00f88667881cf9976221d71b778e175fca94','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1800000600.0,'96ee49cd3cf1d7221fe8ef44d43cf684439013967395629e711c843cf986752c');
INSERT INTO "device_codes" VALUES('a8b74e374a39c999f76c8eed3ddfdb915ed140451749a56137775c978a698710','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',NULL,NULL);
CREATE TABLE devices (
	token_hash TEXT NOT NULL, 
	player TEXT NOT NULL, 
	label TEXT, 
	added_at FLOAT, 
	PRIMARY KEY (token_hash)
);
INSERT INTO "devices" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Laptop',NULL);
INSERT INTO "devices" VALUES('96ee49cd3cf1d7221fe8ef44d43cf684439013967395629e711c843cf986752c','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Phone',1800000000.0);
CREATE TABLE entries (
	event_code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	table_code TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (event_code, player), 
	FOREIGN KEY(event_code) REFERENCES events (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('4354TVQ3','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','3UT5XP','S','Ann');
INSERT INTO "entries" VALUES('4354TVQ3','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','R887SH','S','Ben');
CREATE TABLE events (
	code TEXT NOT NULL, 
	maker TEXT NOT NULL, 
	title TEXT NOT NULL, 
	rules JSON NOT NULL, 
	level TEXT NOT NULL, 
	boards INTEGER NOT NULL, 
	seed TEXT NOT NULL, 
	closes_at FLOAT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "events" VALUES('4354TVQ3','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Friday','{}','beginner',2,'ae32f8cf27e2ad788ead321696943d6d',1800086520.0,0);
CREATE TABLE family_rules (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL
);
INSERT INTO "family_rules" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Sunday','{"nil": 50}');
CREATE TABLE games (
	id TEXT NOT NULL, 
	table_code TEXT, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	rules JSON NOT NULL, 
	seed TEXT NOT NULL, 
	actions TEXT NOT NULL, 
	levels JSON NOT NULL, 
	started_at FLOAT NOT NULL, 
	ended_at FLOAT, 
	hands INTEGER NOT NULL, 
	scores JSON NOT NULL, 
	winner TEXT, 
	deals TEXT, 
	bots TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('0e229d5ea6e64ecea6cc55fc23249abf','VD4SN9',1,'rated','{}','83dfaa0eba8cf0a0df7e905bf6287ff9','look 3 look 3 look 3 look 4 HK H6 H5 H2 HJ H8 HA H7 C2 CA CQ C8 C4 C5 CT C7 DA D2 D4 DK CK C9 C6 C3 D3 D5 DQ D8 D9 D7 D6 DT DJ S2 S4 S7 CJ S5 S9 S3 SA HT SK S6 ST H4 H9 SQ S8 SJ H3 HQ look 4 look 0 look 7 look 3 D9 D7 D3 DA HQ H7 H4 HT H9 H8 H3 S2 CA CQ C2 C8 CK SA C9 C7 S9 SJ HA S3 HJ H2 S7 H6 D8 DK DJ D6 S6 S4 HK ST DT DQ S5 D4 CT C6 C3 H5 S8 C5 SK D5 CJ D2 SQ C4 look 4 look 2 look 3 look 5 C6 C3 CA C5 HK HA H2 HQ HJ H3 D2 HT C8 S2 C4 CK H6 S5 H5 H4 CJ CT S8 SQ H8 S6 SA H7 S7 SK S3 ST D3 D7 DQ DA D6 D5 DJ D8 DK DT D4 D9 H9 C9 C7 S9 SJ S4 CQ C2 look 2 look 3 look 2 look 1 DA D9 D6 D2 D7 D3 DQ D4 DK D5 DT SK S9 S2 SA S4 C5 C3 CA C2 S7 H2 S8 SJ C4 CK C6 CJ S5 D8 ST SQ C7 C8 CQ DJ C9 H7 S6 S3 H6 HA H5 HT H4 HK HJ H8 CT HQ H9 H3 look 3 look 4 look 1 look 2 HQ H2 HA H6 H3 HK HJ H9 DA D5 D8 D3 CQ CT CA C3 C6 C5 CK C4 H7 HT S4 H5 C9 C8 C7 C2 DT DK D2 D4 H8 S2 H4 DQ D7 SA S8 D6 ST SK SQ S3 S9 D9 S5 S7 SJ CJ DJ S6 look 0 look 8 look 1 look 3 C2 H4 CQ CA HA HK H8 H7 HT H6 S2 H9 DA D4 D9 DJ SQ S4 SJ S8 S9 S6 S5 CK SK S7 S3 DT D3 DK D2 D8 HQ H2 HJ ST D5 D6 CJ C7 CT C9 C6 SA D7 C3 C8 H5 DQ C4 C5 H3 look 3 look 3 look 3 look 1 CA C6 CK C2 CQ C7 CT C3 D2 DA DJ DT C9 SK C4 CJ SQ S2 S6 S5 ST S3 SA S7 H5 H3 HA H4 H7 HK H6 H9 DK D8 D4 D9 C5 H8 S8 H2 HJ D6 S4 HT C8 HQ SJ D5 D7 D3 S9 DQ look 1 look 3 look 2 look 2 H2 HA H4 H9 HK H5 HQ S8 D5 DK DA D3 DQ D4 D8 D2 H6 S2 S9 HJ DT S7 ST D6 C2 C8 CQ CA S6 S4 SQ SA C3 CK C4 D7 HT SJ D9 C5 C9 S3 C6 H8 DJ C7 H7 SK CJ S5 CT H3 look 3 look 2 look 4 look 2 DT D8 D2 DK DA D9 DJ S3 CA C6 C8 CJ H3 H6 SK H2 SQ SA S6 S4 CK C3 C9 C5 DQ S7 D4 D6 H7 HT ST H4 S2 S8 S9 S5 H8 HJ D5 H5 CT C4 H9 CQ C7 D7 C2 HQ SJ HK D3 HA look 4 look 1 look 4 look 3 CA C2 H2 CJ CK C6 H4 CT C3 C8 S2 C7 HA HK H3 H9 SA SJ S8 S6 HT H8 H5 HQ D4 D5 DA D8 S5 SK S9 S3 C4 C9 S7 S4 D7 DT DJ DK D6 D9 D3 C5 DQ D2 H6 SQ CQ ST H7 HJ look 0 look 5 look 3 look 3 H2 H4 HK H3 HQ H5 H6 S5 DA D7 D6 DT D4 D5 DQ D8 DK D3 DJ SK SQ SA S4 S6 H8 HA C4 HJ CA C8 CT C3 CJ CK C7 C5 C9 S2 S3 C2 D9 D2 S7 HT S9 H9 S8 C6 SJ H7 ST CQ look 3 look 3 look 5 look 2 CA CT C4 C9 HQ HA H3 H2 HT H5 H4 S2 SA S9 SJ S6 D4 DK DA D6 CK D7 C3 C8 H9 HJ S4 S8 S7 SQ H6 S5 D2 DJ D9 DT HK ST S3 D3 C5 C2 CJ H7 C6 H8 CQ D8 C7 D5 SK DQ look 3 look 3 look 2 look 3 H8 HA H6 H2 DA D3 D2 DK D4 D7 D5 DQ H5 H9 HK H4 CA C8 CK C2 H7 HJ H3 HQ C3 C6 CJ CQ DT S3 DJ C9 C5 C7 S2 C4 SA S9 S6 S4 S5 D9 SQ SK HT S8 D8 CT ST D6 S7 SJ look 3 look 4 look 3 look 3 C3 CA C7 CK DA D2 DT D7 C2 C8 CT C4 H8 HT HK HA CQ C6 S2 C9 DK D5 D4 D6 HJ H5 H2 H4 D9 D8 DJ D3 H3 SA HQ H6 ST S5 S8 SJ H9 S9 SQ H7 S6 CJ SK S3 S4 C5 S7 DQ look 1 look 5 look 3 look 3 DA D5 D7 D3 D4 DQ D6 D8 DK D2 DT S2 H4 H3 HA H5 SK S7 S3 SA ST S9 S8 S6 H8 HQ HK H9 CA C2 C3 C8 CK C4 C7 S5 S4 C6 HT SJ D9 H7 DJ C5 C9 CJ CT H6 HJ SQ H2 CQ look 6 look 3 look 2 look 3 DQ D8 D2 D4 H7 HT HA H4 CA C2 C3 C9 CK S3 C7 C8 HJ HK H9 D6 CJ C6 S4 S7 D5 S5 D3 D7 CT C5 S9 SA DT S6 S2 D9 SQ H6 SJ S8 CQ C4 DJ H5 SK H3 DK H8 ST H2 DA HQ','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000000.0,1800000000.0,16,'{"NS": 258, "EW": 559}','EW',NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('237d550eb1814307b5f42c10e1b2e179','5YG8V6',1,'rated','{}','93e9dc20e16551920355eb318fe9e28d','look','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000060.0,NULL,1,'{"NS": 0, "EW": 0}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('193779b4fb8d4fad9e60ecc9c1d099a9','2KXE89',1,'rated','{}','747c847fedd6772f1e3c3b06c97bffd7','look 3 look 6 look 1 look 4','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,NULL,1,'{"NS": 0, "EW": 0}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('0e98b9bda8724f0abef4e3efc83ec631','3UT5XP',1,'board','{}','86cf1cdecc87a3796d7d60d34469e3ea222aa103d3e9a564fd700fb32585b8a4','look 3 look 3 look 6 look 2 H8 H2 HK H7 HA HT H5 H3 H4 HJ S9 H6 S6 SQ SK SA D6 DA D2 D5 DQ DK DT C2 CA C5 C4 CK D3 S2 S4 DJ C8 CQ C9 C7 D7 D8 S3 S5 CJ C6 D9 CT S8 D4 H9 SJ S7 ST C3 HQ','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,1800000120.0,2,'{"NS": -90, "EW": 52}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('28cf4413a824412cbfa188b1c5da059b',NULL,1,'board','{}','86cf1cdecc87a3796d7d60d34469e3ea222aa103d3e9a564fd700fb32585b8a4','look 2 look 3 look 6 look 3 DA D2 D5 D6 DJ DK DT C2 CA C5 C4 C3 C9 C7 C8 CQ CK SQ CT CJ H2 HK H7 H5 HA HT H8 H3 H4 HJ S6 H6 C6 D3 S2 S4 SA S9 D8 S3 S5 D4 D9 S7 SK S8 D7 H9 SJ ST DQ HQ','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,1800000120.0,2,'{"NS": 80, "EW": -60}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('ff7894d6203d4d72ad6b90354b5fb656',NULL,2,'board','{}','ff2a7995082e6b66d5add286a8be2857aa9e2b8e9aab22483f5ea7d714396edd','look 5 look 0 look 0 look 2 CA DK C9 C4 DA DQ DJ D7 D9 D8 D5 S6 CQ C5 HQ C8 CK CT H8 C7 HK H5 H4 H7 HA H6 H2 DT SA S4 S9 SQ H9 S7 S5 D3 SK S3 ST C6 SJ S2 S8 H3 CJ D4 C3 HT D6 D2 C2 HJ','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,1800000120.0,2,'{"NS": 152, "EW": 124}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('e119537fa334451891e7849b7168649b','3UT5XP',2,'board','{}','ff2a7995082e6b66d5add286a8be2857aa9e2b8e9aab22483f5ea7d714396edd','look 5 look 3 look 0 look 2 CA S9 C9 C4 S5 S8 S6 SJ DA DK DJ D7 SK S3 SQ SA CK C5 S2 C8 HQ H7 H3 H5 H8 DT H9 H6 CQ CT H4 C7 HA S4 H2 D5 CJ DQ C3 C6 D9 D8 D3 HT S7 D4 ST HJ C2 HK D6 D2','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,1800000120.0,2,'{"NS": -48, "EW": 51}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('fb908240973941928f47ab89892c43e2','R887SH',1,'board','{}','86cf1cdecc87a3796d7d60d34469e3ea222aa103d3e9a564fd700fb32585b8a4','look 3 look 3 look 6 look 2 H8 H2 HK H7 HA HT H5 H3 H4 HJ S9 H6 S6 SQ SK SA D6 DA D2 D5 DQ DK DT C2 CA C5 C4 CK D3 S2 S4 DJ C8 CQ C9 C7 D7 D8 S3 S5 CJ C6 D9 CT S8 D4 H9 SJ S7 ST C3 HQ','{"N": "beginner", "E": "beginner", "S": "beginner", "W": "beginner"}',1800000120.0,1800000120.0,2,'{"NS": -90, "EW": 52}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd02027-01-15',NULL,1,'daily','{}','result','look 0 look 1 look 5 look 7 H2 H3 HQ HK C2 C3 C7 CT DA D7 DQ D6 CK CA CQ C5 HA HJ H5 HT H4 D9 H8 S2 CJ S3 C6 C8 S7 S5 S6 S8 SK SA ST H6 SQ S4 DJ SJ D8 D3 DK D4 C9 D5 H7 C4 H9 DT S9 D2 look 0 look 5 look 3 look 3 D3 D2 DJ DA C3 C6 D5 C8 CK C7 CJ S2 S5 SQ S4 S6 CA CQ C9 SJ HA H2 HK HT DK D7 D4 DQ HQ S9 ST H9 D9 H6 DT SK C2 D6 H5 SA H7 C4 D8 H4 HJ C5 S7 H3 S8 S3 H8 CT look 1 look 2 look 5 look 4 D4 DQ D2 D6 C4 C9 CA C2 DA D9 D3 DT D8 S2 D5 H2 H3 H6 HA H9 H4 HJ H5 H7 HQ H8 HT S6 CT C3 C6 CK C5 CJ CQ C7 DJ S8 D7 S7 C8 S3 S9 SA S4 ST DK SJ SK S5 SQ HK look 6 look 2 look 1 look 3 HA H2 H5 H4 D2 DA D3 D7 D4 D5 DJ S3 H3 H6 HJ HK CA C3 C5 C2 H9 H7 HQ S2 D6 DQ S7 D8 CK C6 CT C4 C7 C8 CJ CQ DK SJ D9 DT C9 S8 S9 H8 S4 S5 SQ SA ST S6 HT SK','{"N": "expert", "E": "advanced", "S": "expert", "W": "advanced"}',0.0,1.0,5,'{"NS": 242, "EW": 343}',NULL,NULL,'2.6aee98fe');
INSERT INTO "games" VALUES('ddf9d74a6e3144f39c46109314e82759',NULL,1,'import','{"hand_limit": 1}','','look 0 look 2 look 2 look 2 H4 HA H6 H7 H8 HQ HK H3 D5 D4 DQ DK CA C6 C4 C7 DT DJ D3 D6 DA D2 D9 D7 C9 C3 CT C5 H5 H9 HT H2 CQ C2 CK C8 HJ CJ D8 SJ SA ST S8 S9 SK S7 S5 S6 SQ S4 S2 S3','{"N": "expert", "E": "expert", "S": "expert", "W": "expert"}',1800000120.0,1800000120.0,1,'{"NS": -76, "EW": 43}','EW','SA ST S8 S9 SK S7 S5 S6 SQ S4 S2 S3 SJ HA HQ HK H4 HJ H9 HT H3 H8 H6 H7 H2 H5 DK DA D4 DQ DT DJ D3 D9 D7 D8 D2 D6 CA D5 C4 CK CJ CQ C3 CT C8 C9 C2 C7 C5 C6','2.6aee98fe');
CREATE TABLE history (
	player TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	started_at FLOAT NOT NULL, 
	rules_name TEXT NOT NULL, 
	opponents TEXT NOT NULL, 
	helped BOOLEAN NOT NULL, 
	won BOOLEAN, 
	tally JSON, 
	fingerprint TEXT, 
	PRIMARY KEY (player, game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','0e229d5ea6e64ecea6cc55fc23249abf','rated','S',1800000000.0,'Classic','beginner',0,0,'{"hands": 16, "miss -2": 3, "own set": 6, "other made": 14, "aces 52 4 13 0": 5, "spades 52 13 13 2": 3, "miss 1": 2, "own made": 10, "bags": 8, "other set": 2, "aces 52 4 13 2": 4, "spades 52 13 13 3": 5, "miss 0": 3, "aces 52 4 13 3": 1, "spades 52 13 13 5": 1, "aces 52 4 13 1": 6, "spades 52 13 13 4": 5, "miss -1": 7, "spades 52 13 13 1": 2, "miss -3": 1}','4f5a22d6be8e4f2b71193f83537ca15b42217664578053ba0fc86dc3e0019e63');
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','237d550eb1814307b5f42c10e1b2e179','rated','S',1800000060.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','193779b4fb8d4fad9e60ecc9c1d099a9','rated','S',1800000120.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','0e98b9bda8724f0abef4e3efc83ec631','board','S',1800000120.0,'Classic','beginner',0,NULL,'{"hands": 1, "miss 0": 1, "own set": 1, "other made": 1, "aces 52 4 13 1": 1, "spades 52 13 13 2": 1}','1fce5991ddc1f067c85645e1a92766a905b9f6a36d59c7d41c0f02d6780b8fd6');
INSERT INTO "history" VALUES('event/4354TVQ3','28cf4413a824412cbfa188b1c5da059b','board','S',1800000120.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('event/4354TVQ3','ff7894d6203d4d72ad6b90354b5fb656','board','S',1800000120.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('event/4354TVQ3','0e98b9bda8724f0abef4e3efc83ec631','board','S',1800000120.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','e119537fa334451891e7849b7168649b','board','W',1800000120.0,'Classic','beginner',0,NULL,'{"hands": 1, "miss 0": 1, "other made": 1, "own made": 1, "bags": 1, "aces 52 4 13 0": 1, "spades 52 13 13 4": 1}','297b6b7e1995e2320811f43185008a030b7218e5cb45f7ec0bc1c64dd165308b');
INSERT INTO "history" VALUES('event/4354TVQ3','e119537fa334451891e7849b7168649b','board','S',1800000120.0,'Classic','people',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','fb908240973941928f47ab89892c43e2','board','S',1800000120.0,'Classic','beginner',0,NULL,'{"hands": 1, "miss 0": 1, "own set": 1, "other made": 1, "aces 52 4 13 1": 1, "spades 52 13 13 2": 1}','1fce5991ddc1f067c85645e1a92766a905b9f6a36d59c7d41c0f02d6780b8fd6');
INSERT INTO "history" VALUES('event/4354TVQ3','fb908240973941928f47ab89892c43e2','board','S',1800000120.0,'Classic','beginner',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd02027-01-15','daily','S',0.0,'Classic','advanced',0,NULL,'{"hands": 4, "nil made": 1, "own set": 1, "other made": 4, "aces 52 4 13 0": 1, "spades 52 13 13 3": 2, "miss 1": 1, "own made": 3, "bags": 2, "aces 52 4 13 1": 2, "spades 52 13 13 4": 1, "miss -1": 1, "spades 52 13 13 5": 1, "miss 0": 1, "aces 52 4 13 2": 1}','032aa4212fa284e6c98f874b026c2b949aac003387b5cc7c76f7d396176e4c99');
INSERT INTO "history" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','ddf9d74a6e3144f39c46109314e82759','import','S',1800000120.0,'House rules','unknown',0,0,'{"hands": 1, "nil failed": 1, "own made": 1, "bags": 4, "other made": 1, "aces 52 4 13 1": 1, "spades 52 13 13 4": 1}','edc440fe9045472792234b845281cca8f11d068a789e6dcc308bad1525c40cc4');
CREATE TABLE listings (
	table_code TEXT NOT NULL, 
	seen_at FLOAT NOT NULL, 
	PRIMARY KEY (table_code), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "listings" VALUES('79X8HK',1800000120.0);
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (table_code, player), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('VD4SN9','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0');
INSERT INTO "members" VALUES('2KXE89','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964');
INSERT INTO "members" VALUES('3UT5XP','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0');
INSERT INTO "members" VALUES('R887SH','f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964');
INSERT INTO "members" VALUES('79X8HK','66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0');
CREATE TABLE mistakes (
	player TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	step INTEGER NOT NULL, 
	habit TEXT, 
	loss FLOAT NOT NULL, 
	streak INTEGER NOT NULL, 
	due_at FLOAT, 
	PRIMARY KEY (player, game_id, hand, step), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "mistakes" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','ddf9d74a6e3144f39c46109314e82759',1,1,'risky-nils',0.5,0,0.0);
CREATE TABLE pads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	entries JSON NOT NULL, 
	updated_at FLOAT NOT NULL
);
INSERT INTO "pads" VALUES(1,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',0,'{"names": ["A", "B", "C", "D"], "rules": {}, "hands": []}',1800000000.0);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	blind_nil TEXT NOT NULL, 
	partner_asks BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','behind',1);
INSERT INTO "players" VALUES('f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Ben','behind',1);
INSERT INTO "players" VALUES('0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21','Cy','behind',1);
INSERT INTO "players" VALUES('9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae','Di','behind',1);
CREATE TABLE puzzle_attempts (
	player TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (player, puzzle)
);
INSERT INTO "puzzle_attempts" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','042f2283dd',1);
CREATE TABLE rated_games (
	player TEXT NOT NULL, 
	game_id TEXT NOT NULL, 
	ended_at FLOAT NOT NULL, 
	outcome TEXT NOT NULL, 
	others JSON NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	PRIMARY KEY (player, game_id)
);
INSERT INTO "rated_games" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','0e229d5ea6e64ecea6cc55fc23249abf',1800000000.0,'lost','[[1051, 0], [1051, 0], [1051, 0]]',1.26640417767302665202e+03,2.85859688514074434806e+02);
INSERT INTO "rated_games" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','237d550eb1814307b5f42c10e1b2e179',1800000060.0,'left','[[1051, 0], [1051, 0], [1051, 0]]',1.15425597578740416794e+03,2.72002185623420473354e+02);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	mu FLOAT NOT NULL, 
	sigma FLOAT NOT NULL, 
	games INTEGER NOT NULL, 
	ranked FLOAT, 
	PRIMARY KEY (player)
);
INSERT INTO "ratings" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0',1.15425597578740416794e+03,2.72002185623420473354e+02,2,NULL);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	choices INTEGER NOT NULL, 
	loss FLOAT NOT NULL, 
	document TEXT NOT NULL, 
	bots TEXT, 
	PRIMARY KEY (game_id, seat, hand), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('ddf9d74a6e3144f39c46109314e82759','S',1,10,0.5,'{"number":1,"seat":"S","prices":[{"hand":1,"step":1,"phase":"bid","trick":null,"action":0,"best":4,"verdict":"blunder","loss":0.5,"noise":0.113,"points":142.0,"chance":0.0625,"reason":"Nil fails on every deal that was tried. Your side wins the game in this hand 56% of the time after a bid of 4, and 6% after nil. With 4 spades, your hand counts 3.9.","habit":"risky-nils"},{"hand":1,"step":8,"phase":"play","trick":1,"action":"H4","best":"H4","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"The 4♥ and the 2♦ are about equal. Either way, your nil survives 0% of the time.","habit":null},{"hand":1,"step":15,"phase":"play","trick":2,"action":"H3","best":"H3","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":17,"phase":"play","trick":3,"action":"D4","best":"D4","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":22,"phase":"play","trick":4,"action":"C4","best":"C4","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":26,"phase":"play","trick":5,"action":"D3","best":"D3","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":33,"phase":"play","trick":7,"action":"C3","best":"C3","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":47,"phase":"play","trick":10,"action":"SJ","best":"SJ","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":48,"phase":"play","trick":11,"action":"SA","best":"SA","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null},{"hand":1,"step":52,"phase":"play","trick":12,"action":"SK","best":"SK","verdict":"best","loss":0.0,"noise":0.01,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so all do the same work.","habit":null}],"luck":[{"side":"NS","before":0.4843,"cards":-0.0155,"choices":-0.4688,"after":0.0},{"side":"EW","before":0.5157,"cards":0.0155,"choices":0.4688,"after":1.0}],"bots":"2.6aee98fe"}','2.6aee98fe');
CREATE TABLE sanctions (
	player TEXT NOT NULL, 
	barred BOOLEAN NOT NULL, 
	name TEXT, 
	PRIMARY KEY (player)
);
INSERT INTO "sanctions" VALUES('9fb93e93b2f42ab1d60660300c454df7c90a2e61647223c1a725f39390cccdae',1,NULL);
CREATE TABLE seekers (
	player TEXT NOT NULL, 
	party TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	rating FLOAT, 
	since FLOAT NOT NULL, 
	seen_at FLOAT NOT NULL, 
	PRIMARY KEY (player)
);
INSERT INTO "seekers" VALUES('0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21','SYPUQJPP',1,1400.0,1800000120.0,1800000120.0);
CREATE TABLE sitters (
	game_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	PRIMARY KEY (game_id, place), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES('0e229d5ea6e64ecea6cc55fc23249abf',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','S');
INSERT INTO "sitters" VALUES('237d550eb1814307b5f42c10e1b2e179',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','S');
INSERT INTO "sitters" VALUES('193779b4fb8d4fad9e60ecc9c1d099a9',0,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Ben','S');
INSERT INTO "sitters" VALUES('0e98b9bda8724f0abef4e3efc83ec631',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','S');
INSERT INTO "sitters" VALUES('e119537fa334451891e7849b7168649b',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','W');
INSERT INTO "sitters" VALUES('fb908240973941928f47ab89892c43e2',0,'f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964','Ben','S');
INSERT INTO "sitters" VALUES('66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd02027-01-15',0,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','Ann','S');
INSERT INTO "sitters" VALUES('ddf9d74a6e3144f39c46109314e82759',0,'','North','N');
INSERT INTO "sitters" VALUES('ddf9d74a6e3144f39c46109314e82759',1,'','East','E');
INSERT INTO "sitters" VALUES('ddf9d74a6e3144f39c46109314e82759',2,'66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0','South','S');
INSERT INTO "sitters" VALUES('ddf9d74a6e3144f39c46109314e82759',3,'','West','W');
CREATE TABLE switches (
	name TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "switches" VALUES('find-a-game');
CREATE TABLE tables (
	code TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	document TEXT NOT NULL, 
	game_id TEXT, 
	updated_at FLOAT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "tables" VALUES('VD4SN9',978,'rated','{"code":"VD4SN9","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":true,"bot_seed":null},"people":[{"id":1,"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","seat":"S"}],"host":1,"shared":false,"kind":"rated","subject":null,"last_hand":null,"joined":1,"removed":[],"state":977,"pausing":false,"ready":[],"waivers":["N","E","S","W"],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":[],"hurried":false}','0e229d5ea6e64ecea6cc55fc23249abf',1800000000.0);
INSERT INTO "tables" VALUES('5YG8V6',1,'rated','{"code":"5YG8V6","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":true,"bot_seed":null},"people":[],"host":null,"shared":false,"kind":"rated","subject":null,"last_hand":null,"joined":1,"removed":[],"state":2,"pausing":false,"ready":[],"waivers":["S"],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":[],"hurried":false}','237d550eb1814307b5f42c10e1b2e179',1800000060.0);
INSERT INTO "tables" VALUES('2KXE89',7,'rated','{"code":"2KXE89","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":true,"bot_seed":null},"people":[{"id":1,"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"Ben","seat":"S"}],"host":1,"shared":false,"kind":"rated","subject":null,"last_hand":null,"joined":1,"removed":[],"state":9,"pausing":false,"ready":[],"waivers":["N","W","S","E"],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":[],"hurried":false}','193779b4fb8d4fad9e60ecc9c1d099a9',1800000120.0);
INSERT INTO "tables" VALUES('3UT5XP',120,'board','{"code":"3UT5XP","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":true,"bot_seed":null},"people":[{"id":1,"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","seat":"W"}],"host":1,"shared":false,"kind":"board","subject":"4354TVQ3","last_hand":1,"joined":1,"removed":[],"state":122,"pausing":true,"ready":[],"waivers":["N","W","S","E"],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":["86cf1cdecc87a3796d7d60d34469e3ea222aa103d3e9a564fd700fb32585b8a4","ff2a7995082e6b66d5add286a8be2857aa9e2b8e9aab22483f5ea7d714396edd"],"hurried":false}','e119537fa334451891e7849b7168649b',1800000120.0);
INSERT INTO "tables" VALUES('R887SH',59,'board','{"code":"R887SH","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":true,"bot_seed":null},"people":[{"id":1,"player":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","name":"Ben","seat":"S"}],"host":1,"shared":false,"kind":"board","subject":"4354TVQ3","last_hand":1,"joined":1,"removed":[],"state":61,"pausing":true,"ready":[],"waivers":["N","W","S","E"],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":["86cf1cdecc87a3796d7d60d34469e3ea222aa103d3e9a564fd700fb32585b8a4","ff2a7995082e6b66d5add286a8be2857aa9e2b8e9aab22483f5ea7d714396edd"],"hurried":false}','fb908240973941928f47ab89892c43e2',1800000120.0);
INSERT INTO "tables" VALUES('79X8HK',2,'play','{"code":"79X8HK","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners","team_bidding":false,"blind_bid":0,"boston":"nothing","two_sets":false,"throw_in":false,"first_trick":"free","pass_size":2},"partner_level":"beginner","opponent_level":"beginner","turn_seconds":null,"hints_allowed":false,"fixed_bots":false,"bot_seed":null},"people":[{"id":1,"player":"66d34fba71f8f450f7e45598853e53bfc23bbd129027cbb131a2f4ffd7878cd0","name":"Ann","seat":"S"}],"host":1,"shared":true,"kind":"play","subject":null,"last_hand":null,"joined":2,"removed":[],"state":0,"pausing":false,"ready":[],"waivers":[],"proposal":null,"lent_by":null,"seen":0,"absences":{},"board_seeds":[],"hurried":false}',NULL,1800000120.0);
CREATE TABLE wrong_guesses (
	address_hash TEXT NOT NULL, 
	guesses INTEGER NOT NULL, 
	since FLOAT NOT NULL, 
	PRIMARY KEY (address_hash)
);
INSERT INTO "wrong_guesses" VALUES('e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855',1,1800000000.0);
CREATE INDEX ix_family_rules_player ON family_rules (player);
CREATE INDEX ix_pads_player ON pads (player);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_device_codes_player ON device_codes (player);
CREATE INDEX ix_wrong_guesses_since ON wrong_guesses (since);
CREATE INDEX ix_ratings_ranked ON ratings (ranked);
CREATE INDEX ix_seekers_party ON seekers (party);
CREATE INDEX ix_seekers_seen_at ON seekers (seen_at);
CREATE INDEX ix_seekers_rating ON seekers (rating);
CREATE INDEX ix_blocks_blocked ON blocks (blocked);
CREATE INDEX ix_events_maker ON events (maker);
CREATE INDEX ix_sitters_player ON sitters (player);
CREATE INDEX ix_tables_game_id ON tables (game_id);
CREATE INDEX ix_history_game_id ON history (game_id);
CREATE INDEX ix_dailies_game_id ON dailies (game_id);
CREATE INDEX ix_dailies_day ON dailies (day);
CREATE INDEX ix_dailies_ranking ON dailies (day, score);
CREATE INDEX ix_mistakes_game_id ON mistakes (game_id);
CREATE INDEX ix_entries_player ON entries (player);
CREATE INDEX ix_board_results_game_id ON board_results (game_id);
CREATE INDEX ix_members_player ON members (player);
CREATE INDEX ix_listings_seen_at ON listings (seen_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('family_rules',1);
INSERT INTO "sqlite_sequence" VALUES('pads',1);
COMMIT;
