# What the reports need to know to fit their advice to a finding.
lists:
  internet-providers:
    about: Names of domains that give email addresses to their subscribers. Like `mail-providers`, never one to allow.
    words: >-
      comcast verizon att sbcglobal bellsouth cox charter earthlink juno rr optonline frontier windstream shaw
      rogers sympatico telus btinternet sky virginmedia talktalk ntlworld eircom bigpond optusnet xtra orange
      wanadoo free sfr laposte t-online freenet arcor posteo mailbox tutanota tuta bluewin libero virgilio tiscali
      alice telefonica sapo ziggo xs4all kpnmail telenet skynet telia seznam wp onet o2 interia rambler ukr uol
      bol terra sina sohu foxmail hanmail nate rocketmail hey duck nifty biglobe ocn so-net plala dion eonet ybb
      ymobile goo excite rakuten
    examples: {report: ['«helen.brandt@comcast.net»'], ignore: ['user@comcast.net']}
