BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num TEXT PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE dailies (
	player TEXT NOT NULL, 
	day DATE NOT NULL, 
	on_time BOOLEAN NOT NULL, 
	game_id TEXT, 
	points JSON, 
	score INTEGER, 
	par JSON, 
	PRIMARY KEY (player, day), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE SET NULL
);
INSERT INTO "dailies" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','2026-12-25',1,'a17ce1c1fb454b8e8fb6249375919fb6',NULL,NULL,'[-68, 260, 61, 60]');
CREATE TABLE family_rules (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules JSON NOT NULL
);
INSERT INTO "family_rules" VALUES(1,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Sunday','{"nil": 50}');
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
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('edbd26bf9ff84d16879b0dae4e1f63a3','W3AY8C',1,'play','{"table": "three-player"}','59a556e60c0a99f89ef569fd9b26c923','look 3 look 5 look 8','{"E": "intermediate", "S": "expert", "W": "intermediate"}',1.79821953088257813452e+09,NULL,1,'{"E": 0, "S": 0, "W": 0}',NULL);
INSERT INTO "games" VALUES('5bbd1df0445e4d0d8a7e58c79a87e3e9','D6T4JG',1,'play','{"nil": 0, "board": 4, "ten_for_200": true, "first_hand_bids_itself": true, "deck": "joker-joker-deuce-deuce"}','df5db0f6f25b21763d4ab564e71c6750','HQ H5 HA H6 CT CA','{"N": "expert", "E": "intermediate", "S": "expert", "W": "intermediate"}',1.79821953449012064936e+09,NULL,1,'{"NS": 0, "EW": 0}',NULL);
INSERT INTO "games" VALUES('4f2fe2004a844a8888d1fa0fbdb54dd4','5MEEJ7',1,'play','{"table": "two-player"}','ef91c014417458ce5df65f8e66362b8b','discard discard keep discard discard discard','{"N": "intermediate", "S": "expert"}',1.79821953735250520704e+09,NULL,1,'{"N": 0, "S": 0}',NULL);
INSERT INTO "games" VALUES('236f99abfe944ffd9b821f3a58194583','WEJM5B',1,'play','{}','1d26d40658e8f47cb9a411a4783a9479','look','{"N": "expert", "E": "intermediate", "S": "expert", "W": "intermediate"}',1.79821954020812869068e+09,NULL,1,'{"NS": 0, "EW": 0}',NULL);
INSERT INTO "games" VALUES('a17ce1c1fb454b8e8fb6249375919fb6','QQVM64',1,'daily','{}','daily/2026-12-25','look','{"N": "expert", "E": "advanced", "S": "expert", "W": "advanced"}',1.79821954064079570769e+09,NULL,1,'{"NS": 0, "EW": 0}',NULL);
INSERT INTO "games" VALUES('3e25d41ed85e4f2a8b10d15b735a78c0','9RD2NE',1,'play','{"target": 200}','96104f9cae263da359bac8ba33b73a07','look 2 look 2 look 2 look 5 HA H8 H2 H4 H7 HT HK H9 H3 S2 H5 HQ DQ D9 DA D3 CQ C4 C2 CA SA SJ S7 S3 S4 D5 S8 ST DK D6 D8 D7 SK CJ C8 S9 C6 C7 C9 C5 DJ H6 DT D4 CK HJ S5 C3 S6 D2 CT SQ look 2 look 3 look 6 look 2 CA C5 D4 C8 C6 C2 S7 C4 HA H6 H5 H4 HK H3 HT HJ H8 H2 S3 HQ C7 CK ST C3 D6 DA DK DT S8 S9 SJ SQ D7 D9 SK DJ C9 DQ SA S6 H7 D5 CQ S2 S4 D8 D3 CJ S5 H9 D2 CT look 4 look 5 look 2 look 1 H6 HA HQ H2 H8 H9 HJ HK C3 C7 CA C2 H7 H4 C9 HT CJ CK C6 DT H3 H5 S6 SJ D5 DQ D6 D2 S9 S3 S4 SQ D7 D8 D9 DA S7 SA S2 SK DK D4 DJ D3 CQ C5 C8 S8 ST S5 C4 CT','{"N": "expert", "E": "intermediate", "S": "expert", "W": "intermediate"}',1.79821956413672137263e+09,1.79821959316127514836e+09,3,'{"NS": 52, "EW": 212}','EW');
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
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','edbd26bf9ff84d16879b0dae4e1f63a3','play','S',1.79821953088257813452e+09,'Three players','intermediate',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','5bbd1df0445e4d0d8a7e58c79a87e3e9','play','S',1.79821953449012064936e+09,'Kitchen table','intermediate',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','4f2fe2004a844a8888d1fa0fbdb54dd4','play','S',1.79821953735250520704e+09,'1v1','intermediate',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','236f99abfe944ffd9b821f3a58194583','play','S',1.79821954020812869068e+09,'Classic','intermediate',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','a17ce1c1fb454b8e8fb6249375919fb6','daily','S',1.79821954064079570769e+09,'Classic','advanced',0,NULL,NULL,NULL);
INSERT INTO "history" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','3e25d41ed85e4f2a8b10d15b735a78c0','play','S',1.79821956413672137263e+09,'Classic','intermediate',0,0,'{"hands": 3, "miss 1": 2, "own made": 2, "bags": 2, "other made": 3, "aces 52 4 13 3": 1, "spades 52 13 13 2": 3, "miss -1": 1, "own set": 1, "aces 52 4 13 1": 2}','70d1a9d7e0808b5a8a95f4c343fa7b23eacb8086d0889002756bc336056feeb1');
CREATE TABLE members (
	table_code TEXT NOT NULL, 
	player TEXT NOT NULL, 
	PRIMARY KEY (table_code, player), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('W3AY8C','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('D6T4JG','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('5MEEJ7','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('WEJM5B','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('QQVM64','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('9RD2NE','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
INSERT INTO "members" VALUES('UJGBNY','dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3');
CREATE TABLE pads (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	player TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	entries JSON NOT NULL, 
	updated_at FLOAT NOT NULL
);
INSERT INTO "pads" VALUES(1,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3',1,'{"names": ["Player A", "Player B", "Player C", "Player D"], "hands": [{"bids": [0, 4, 4, 4], "tricks": [1, 4, 4, 4]}], "rules": {}}',1798219526.26589);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, 
	blind_nil TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Host','behind');
CREATE TABLE puzzle_attempts (
	player TEXT NOT NULL, 
	puzzle TEXT NOT NULL, 
	solved BOOLEAN NOT NULL, 
	PRIMARY KEY (player, puzzle)
);
CREATE TABLE reviews (
	game_id TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	hand INTEGER NOT NULL, 
	choices INTEGER NOT NULL, 
	loss FLOAT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat, hand), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('3e25d41ed85e4f2a8b10d15b735a78c0','S',1,11,0.0571,'{"number":1,"seat":"S","prices":[{"hand":1,"step":1,"phase":"bid","trick":null,"action":2,"best":3,"verdict":"close","loss":0.0236,"noise":0.0285,"points":8.9,"chance":0.4653,"reason":"Your hand counts 3: sure winners 3."},{"hand":1,"step":8,"phase":"play","trick":1,"action":"HA","best":"D4","verdict":"close","loss":0.0178,"noise":0.0224,"points":7.5,"chance":0.4259,"reason":"Over 160 deals that fit what you can see, the 4♦ and the A♥ are too close to call: each gives about a 43% chance of winning the game."},{"hand":1,"step":12,"phase":"play","trick":2,"action":"H7","best":"H7","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.4735,"reason":"Over 160 deals that fit what you can see, the 7♥ and the 6♦ are too close to call: each gives about a 46% chance of winning the game."},{"hand":1,"step":21,"phase":"play","trick":4,"action":"D9","best":"D6","verdict":"close","loss":0.0018,"noise":0.0117,"points":0.5,"chance":0.4843,"reason":"Over 160 deals that fit what you can see, the 6♦ and the 9♦ are too close to call: each gives about a 49% chance of winning the game."},{"hand":1,"step":27,"phase":"play","trick":5,"action":"CA","best":"CA","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.4871,"reason":"Your side needs 2 more tricks, and the A♣ is your cheapest winner."},{"hand":1,"step":28,"phase":"play","trick":6,"action":"SA","best":"C7","verdict":"close","loss":0.0194,"noise":0.0241,"points":7.3,"chance":0.4595,"reason":"Over 160 deals that fit what you can see, the 7♣ and the A♠ are too close to call: each gives about a 47% chance of winning the game."},{"hand":1,"step":32,"phase":"play","trick":7,"action":"S4","best":"D2","verdict":"close","loss":-0.0069,"noise":0.0111,"points":-3.4,"chance":0.4368,"reason":"Your side has made its bid, so more tricks are bags: lead low. Of the unseen diamonds, 6 in 6 can beat the 2♦."},{"hand":1,"step":37,"phase":"play","trick":8,"action":"D6","best":"D6","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.4161,"reason":"Your side has made its bid, so more tricks are bags: the 6♦ cannot beat the K♦, so it goes safely."},{"hand":1,"step":41,"phase":"play","trick":9,"action":"CJ","best":"D2","verdict":"close","loss":0.0014,"noise":0.0051,"points":0.4,"chance":0.4386,"reason":"Your side has made its bid, so more tricks are bags: the 2♦ cannot beat the K♠, so it goes safely."},{"hand":1,"step":45,"phase":"play","trick":10,"action":"C7","best":"C7","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.4127,"reason":"The opponents need 2 of the last 4 tricks, so try to set them: the 7♣ beats the 6♣."},{"hand":1,"step":51,"phase":"play","trick":11,"action":"D4","best":"D4","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.4172,"reason":"Your side has made its bid, so more tricks are bags: the 4♦ cannot beat the J♦, so it goes safely."}],"luck":[{"side":"NS","before":0.5037,"cards":-0.0783,"choices":-0.0083,"after":0.4171},{"side":"EW","before":0.4963,"cards":0.0783,"choices":0.0083,"after":0.5829}]}');
INSERT INTO "reviews" VALUES('3e25d41ed85e4f2a8b10d15b735a78c0','S',2,11,0.2974,'{"number":2,"seat":"S","prices":[{"hand":2,"step":7,"phase":"bid","trick":null,"action":2,"best":0,"verdict":"blunder","loss":0.3122,"noise":0.0462,"points":102.9,"chance":0.2711,"reason":"Your hand counts 1, and is safe enough for nil."},{"hand":2,"step":11,"phase":"play","trick":1,"action":"C8","best":"C3","verdict":"close","loss":-0.0009,"noise":0.0184,"points":-2.1,"chance":0.2482,"reason":"You cannot beat the A♣, and the 3♣ is the lowest of your clubs."},{"hand":2,"step":15,"phase":"play","trick":2,"action":"C4","best":"C4","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.2419,"reason":"No unseen card lies between your choices, so they all do the same work."},{"hand":2,"step":17,"phase":"play","trick":3,"action":"H6","best":"H2","verdict":"close","loss":0.0014,"noise":0.0192,"points":1.6,"chance":0.2313,"reason":"You cannot beat the A♥, and the 2♥ is the lowest of your hearts."},{"hand":2,"step":21,"phase":"play","trick":4,"action":"H3","best":"H3","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.2145,"reason":"No unseen card lies between your choices, so they all do the same work."},{"hand":2,"step":33,"phase":"play","trick":7,"action":"DA","best":"D2","verdict":"close","loss":-0.02,"noise":0.0361,"points":-8.5,"chance":0.214,"reason":"Your partner has yet to play, and playing low keeps the A♦."},{"hand":2,"step":36,"phase":"play","trick":8,"action":"S8","best":"D2","verdict":"close","loss":0.0047,"noise":0.0266,"points":2.4,"chance":0.2479,"reason":"Over 160 deals that fit what you can see, the 2♦ and the 8♠ are too close to call: each gives about a 25% chance of winning the game."},{"hand":2,"step":41,"phase":"play","trick":9,"action":"D9","best":"D9","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.1624,"reason":"Your side needs 4 more tricks, and the 9♦ beats the 7♦."},{"hand":2,"step":47,"phase":"play","trick":10,"action":"S6","best":"S6","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.1122,"reason":"You cannot beat the A♠, and the 6♠ is the lowest of your spades."},{"hand":2,"step":49,"phase":"play","trick":11,"action":"D5","best":"D5","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.105,"reason":"No unseen card lies between your choices, so they all do the same work."},{"hand":2,"step":54,"phase":"play","trick":12,"action":"D3","best":"D3","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.1047,"reason":"No unseen card lies between your choices, so they all do the same work."}],"luck":[{"side":"NS","before":0.4171,"cards":0.049,"choices":-0.3614,"after":0.1047},{"side":"EW","before":0.5829,"cards":-0.049,"choices":0.3614,"after":0.8953}]}');
INSERT INTO "reviews" VALUES('3e25d41ed85e4f2a8b10d15b735a78c0','S',3,11,0.0156,'{"number":3,"seat":"S","prices":[{"hand":3,"step":5,"phase":"bid","trick":null,"action":2,"best":0,"verdict":"close","loss":-0.0077,"noise":0.0288,"points":-14.6,"chance":0.0497,"reason":"Over 160 deals that fit what you can see, nil and a bid of 2 are too close to call: each gives about a 5% chance of winning the game."},{"hand":3,"step":10,"phase":"play","trick":1,"action":"HQ","best":"H3","verdict":"close","loss":-0.0102,"noise":0.0181,"points":4.8,"chance":0.085,"reason":"You cannot beat the A♥, and the 3♥ is the lowest of your hearts."},{"hand":3,"step":13,"phase":"play","trick":2,"action":"H9","best":"H9","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.0803,"reason":"Your side needs 6 more tricks, and the 9♥ beats the 8♥."},{"hand":3,"step":18,"phase":"play","trick":3,"action":"CA","best":"CA","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.0983,"reason":"Your side needs 5 more tricks, and the A♣ is above all the clubs still out."},{"hand":3,"step":20,"phase":"play","trick":4,"action":"H7","best":"CK","verdict":"close","loss":0.0089,"noise":0.0199,"points":5.2,"chance":0.0736,"reason":"Your side needs 4 more tricks, and the K♣ is above all the clubs still out."},{"hand":3,"step":25,"phase":"play","trick":5,"action":"CK","best":"CK","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.0766,"reason":"Your side needs 4 more tricks, and the K♣ is above all the clubs still out."},{"hand":3,"step":28,"phase":"play","trick":6,"action":"H3","best":"C4","verdict":"close","loss":0.0108,"noise":0.0206,"points":9.2,"chance":0.0608,"reason":"Your side needs 3 more tricks. Your partner has no clubs, and may be able to trump."},{"hand":3,"step":33,"phase":"play","trick":7,"action":"DQ","best":"D8","verdict":"close","loss":0.0044,"noise":0.023,"points":-0.2,"chance":0.1215,"reason":"Your side needs 3 more tricks, and the 8♦ beats the 5♦."},{"hand":3,"step":36,"phase":"play","trick":8,"action":"S9","best":"C4","verdict":"close","loss":0.0094,"noise":0.0281,"points":7.6,"chance":0.0814,"reason":"Your side needs 2 more tricks. Your partner has no clubs, and may be able to trump."},{"hand":3,"step":41,"phase":"play","trick":9,"action":"D8","best":"D8","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.0502,"reason":"Your side needs 2 more tricks, and the 8♦ beats the 7♦."},{"hand":3,"step":53,"phase":"play","trick":12,"action":"C5","best":"C5","verdict":"best","loss":0.0,"noise":0.005,"points":0.0,"chance":0.0,"reason":"No unseen card lies between your choices, so they all do the same work."}],"luck":[{"side":"NS","before":0.1047,"cards":0.2763,"choices":-0.381,"after":0.0},{"side":"EW","before":0.8953,"cards":-0.2763,"choices":0.381,"after":1.0}]}');
CREATE TABLE sitters (
	game_id TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	seat TEXT NOT NULL, 
	PRIMARY KEY (game_id, place), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "sitters" VALUES('edbd26bf9ff84d16879b0dae4e1f63a3',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
INSERT INTO "sitters" VALUES('5bbd1df0445e4d0d8a7e58c79a87e3e9',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
INSERT INTO "sitters" VALUES('4f2fe2004a844a8888d1fa0fbdb54dd4',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
INSERT INTO "sitters" VALUES('236f99abfe944ffd9b821f3a58194583',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
INSERT INTO "sitters" VALUES('a17ce1c1fb454b8e8fb6249375919fb6',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
INSERT INTO "sitters" VALUES('3e25d41ed85e4f2a8b10d15b735a78c0',0,'dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3','Player','S');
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
INSERT INTO "tables" VALUES('W3AY8C',5,'play','{"code":"W3AY8C","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"three-player"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":7,"pausing":false,"ready":[],"waivers":["S","W","E"]}','edbd26bf9ff84d16879b0dae4e1f63a3',1.79821953268659830097e+09);
INSERT INTO "tables" VALUES('D6T4JG',6,'play','{"code":"D6T4JG","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":0,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":4,"ten_for_200":true,"first_hand_bids_itself":true,"spade_leads":"broken","bidding":"free","deck":"joker-joker-deuce-deuce","table":"partners"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":7,"pausing":false,"ready":[],"waivers":["S"]}','5bbd1df0445e4d0d8a7e58c79a87e3e9',1.79821953538269257545e+09);
INSERT INTO "tables" VALUES('5MEEJ7',6,'play','{"code":"5MEEJ7","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"two-player"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":7,"pausing":false,"ready":[],"waivers":["S"]}','4f2fe2004a844a8888d1fa0fbdb54dd4',1.79821953852908015245e+09);
INSERT INTO "tables" VALUES('WEJM5B',0,'play','{"code":"WEJM5B","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":2,"pausing":false,"ready":[],"waivers":["S"]}','236f99abfe944ffd9b821f3a58194583',1.79821954021243214606e+09);
INSERT INTO "tables" VALUES('QQVM64',0,'daily','{"code":"QQVM64","setup":{"rules":{"target":500,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners"},"partner_level":"expert","opponent_level":"advanced","turn_seconds":null,"hints_allowed":false,"fixed_bots":true},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"daily","subject":"2026-12-25","last_hand":4,"joined":1,"removed":[],"state":2,"pausing":false,"ready":[],"waivers":["S"]}','a17ce1c1fb454b8e8fb6249375919fb6',1.79821954065371322631e+09);
INSERT INTO "tables" VALUES('9RD2NE',182,'play','{"code":"9RD2NE","setup":{"rules":{"target":200,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Player","seat":"S"}],"host":1,"shared":false,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":183,"pausing":false,"ready":[],"waivers":["E","W","S","N"]}','3e25d41ed85e4f2a8b10d15b735a78c0',1.79821959316246199602e+09);
INSERT INTO "tables" VALUES('UJGBNY',0,'play','{"code":"UJGBNY","setup":{"rules":{"target":200,"floor":null,"hand_limit":100,"bags":"ten-carry","nil":100,"failed_nil":"bags","blind_nil":"any-time","card_pass":"none","board":0,"ten_for_200":false,"first_hand_bids_itself":false,"spade_leads":"broken","bidding":"free","deck":"standard","table":"partners"},"partner_level":"expert","opponent_level":"intermediate","turn_seconds":null,"hints_allowed":false,"fixed_bots":false},"people":[{"id":1,"player":"dc442709183a0dd8b00ee399642c424ffbc6a35e41a6cd9a420eeb451184cca3","name":"Host","seat":"S"}],"host":1,"shared":true,"kind":"play","subject":null,"last_hand":null,"joined":1,"removed":[],"state":0,"pausing":false,"ready":[],"waivers":[]}',NULL,1.79821960428140974045e+09);
CREATE INDEX ix_family_rules_player ON family_rules (player);
CREATE INDEX ix_pads_player ON pads (player);
CREATE INDEX ix_sitters_player ON sitters (player);
CREATE INDEX ix_tables_game_id ON tables (game_id);
CREATE INDEX ix_history_game_id ON history (game_id);
CREATE INDEX ix_dailies_game_id ON dailies (game_id);
CREATE INDEX ix_dailies_day ON dailies (day);
CREATE INDEX ix_members_player ON members (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pads',1);
INSERT INTO "sqlite_sequence" VALUES('family_rules',1);
COMMIT;
