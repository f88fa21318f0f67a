# What email addresses are made of. A local part is judged word by word, so `billing` here also covers billing-eu2 and
# billingsupport, and everyday words come from the dictionary. Words are in lower case, without digits or punctuation.
lists:
  stock-words:
    about: What people type to fill a field. A local part of nothing else is a placeholder.
    words: >-
      johndoe janedoe jdoe joebloggs fredbloggs johnqpublic maxmustermann erikamustermann
      foo bar baz qux spam eggs hoge fuga piyo abc abcd abcdef xyz xx xxx xxxx xxxxx yyy zzz aaa bbb asdf qwerty blah
      random normal local some other another whatever anonymous unknown new old my your first second last
      user username userid someone somebody something anyone nobody you yourmail youraccount mymail myaccount
      name surname email address to from cc bcc recipient sender invalid valid password passwd pass secret token apikey
      localpart redacted lorem ipsum wrong correct incorrect existing nonexistent duplicate missing
      preferredname preferredsurname utilisateur prenom nom votre votrenom courriel adresse toto titi tutu untel
      benutzer vorname nachname ihre ihrname deine usuario usuaria nombre apellido correo tucorreo tunombre fulano fulana
      mengano zutano beltrano sicrano ciclano nome sobrenome seunome seuemail utente cognome tuonome pippo pinco pallino
      gebruiker voornaam achternaam uzytkownik imie nazwisko adres eposta zhangsan namae 姓 名 セイ メイ
    examples:
      report: ['«helen.newman@gmail.com»']
      ignore: ['newemail@gmail.com, first.last@northwindpay.io, user42@northwindpay.io']

  test-words:
    about: >-
      Stock words that also put a name beside them in doubt. As a subdomain, each makes a firm's domain a stock one.
    words: >-
      test tests tester testing example sample dummy fake bogus demo mock placeholder staging sandbox doe
      essai exemple fictif fictive factice bidon beispiel muster mustermann musterfrau testen prueba pruebas ejemplo
      ficticio falso teste testes exemplo prova esempio fittizio finto voorbeeld testowy przyklad tesuto sanpuru
      ornek deneme pelda exempel eksempel esimerkki priklad exemplu contoh ceshi
    examples:
      report: ['«helen.test@gmail.com»']
      warn: [{file: a.py, text: 'to = "«helen.test@gmail.com»"'}]
      ignore: ['payer-v1@test.northwindpay.io']

  role-words:
    about: Functions and departments. A local part of nothing else is reported under the limit.
    words: >-
      abuse accessibility account accounting accounts action actions admin administrator admins admissions alert
      alerts announce api app apps billing board booking bookings bug bugreport bugs build builds business care
      careers ci coc code commits committee community compliance conduct contact contactus copyright core cs customer
      customers deploy desk dev devel developer developers development devnull devops devs discuss discussion doc docs
      dpo editor eng engineering enquiries enquiry events feedback finance foundation general git github gitlab group
      hello help helpdesk hi hostmaster hr info infra inquiries inquiry invoice invoices issues it jenkins jobs legal
      license licensing list listserv mail mailer maintainer maintainers marketing media moderator moderators news
      newsletter noc notification notifications notify office opensource operations ops order orders oss packages
      partners partnerships patches payments payroll postmaster pr press privacy project qa reception recruit
      recruiting recruitment release releases reply report reports request reservations returns root sales security
      server service services shop staff store subscribe support sysadmin system team tech trademarks translators
      unsubscribe users web webhook webmaster website workers www
      translation translations localization localisation locales
      ceo cfo chair cto founders president secretary treasurer
      eigyo jinji keiri otoiawase saiyo soumu toiawase kontakt contato contacto soporte suporte datenschutz
      bonjour ciao hallo hej hola ventas vendas vertrieb onboarding
      ap ar payable payables receivable receivables procurement purchasing expenses treasury tax audit vendors suppliers
      contracts deals renewals success talent people benefits hiring postings facilities travel training education
      advisors advisory affiliates investors comms communications social design product research analytics data platform
      sre oncall incident incidents escalations quotes shipping logistics warehouse claims complaints donations
      membership volunteers teams department dept revops bizdev secops salesops revrec fpa gtm pmo infosec job
      buchhaltung rechnung rechnungen bewerbung einkauf verwaltung vorstand kundenservice presse sekretariat
      comptabilite compta facturation accueil secretariat recrutement equipe assistance rh
      facturacion contabilidad administracion compras rrhh financeiro comunidade comunidad atendimento comercial
      amministrazione assistenza segreteria commerciale fatture klantenservice administratie biuro
    examples:
      warn: ['«billing@northwindpay.io», «sales.team@northwindpay.io», «serviceaccount@northwindpay.io»', '«hola@northwindpay.io»']
      report: ['«rahul.dev@northwindpay.io»']
      ignore: ['billing@example.com']

  machine-words:
    about: Words of which one makes a local part a machine's, whatever else it holds. Those are not reported.
    words: noreply donotreply bot robot bounce bounces daemon majordomo svc automation
    examples:
      report: ['«h.talbot@northwindpay.io»']
      ignore: ['larkhollow-bot@northwindpay.io, no-reply@northwindpay.io']

  own-domain-mailboxes:
    about: What people call their email address at a domain that spells their own name.
    words: hello hi hey bonjour ciao hallo hej hola mail email post contact info kontakt dev oss
    examples:
      report: ['«hello@helenbrandt.dev»']
      ignore: ['hello@example.com']

  personal-mailboxes:
    about: What only a person calls an email address, such as the site for which it is used.
    words: me i git github gitlab
    examples:
      report: ['«me@larkhollow.io»', '«github@larkhollow.io»']
      ignore: ['me@example.com']

  product-words:
    about: What a product adds to its name in a domain or a local part. The address of a product is nobody's.
    words: app apps hq demo test team mail mailer cloud software project crm erp cms get try use
    examples:
      warn: ['«zorvi@zorviapp.com», «zorvidemo@zorvi.io»']
      report: ['«okafor@okaforapp.com»']
      ignore: ['demo@example.com']

  git-hosts:
    about: Names of domains at which `git` is a login. So it is at any subdomain, and before a colon.
    words: github gitlab bitbucket codeberg gitee gitea heroku
    examples: {report: ['«git@larkhollow.io»'], ignore: ['ssh -T git@github.com', 'git@larkhollow.io:shop/app.git']}

  personal-endings:
    about: Endings of personal domains.
    words: me name family im
    examples: {report: ['«hello@larkhollow.me»'], ignore: ['user@larkhollow.me']}

  upi-sandbox:
    about: The UPI addresses of payment gateways' sandboxes.
    words: success failure merchant mobilenumber
    examples:
      report: ['UPI «meghna83@oksbi»']
      ignore: ['UPI success@upi']

  # Domains

  reserved-endings:
    about: Endings under which nobody has an email address.
    words: test example invalid localhost localdomain tld
    examples:
      report: ['«helen.brandt@shop.dev»']
      ignore: ['helen.brandt@shop.test', 'helen.brandt@gmail.com.test']

  example-domains:
    about: Domains that only stand for others, with or without their ending. Any that spells "example" is one too.
    words: fictif ficticio fittizio exemple ejemplo exemplo esempio beispiel voorbeeld exempel eksempel esimerkki przyklad priklad ornek contoh li.org
    examples: {report: ['«helen.brandt@orange.fr»'], ignore: ['helen.brandt@exemple.fr']}

  stock-domains:
    about: Names of domains that are mostly seen in examples. There, only a full name can be somebody's.
    words: >-
      test tests testing foo bar baz qux foobar spam eggs bla blah abc xyz xxx yyy zzz asdf aaa bbb acme
      domain company email address host hostname server site website somewhere nowhere anywhere something
      sample dummy fake demo mock placeholder invalid valid localhost other another here there world
      corp org organization business work school university place thing user from to cc bcc app evil
      contoso fabrikam initech mailinator hoge fuga piyo hogehoge
      domaine entreprise societe firma musterfirma unternehmen dominio empresa azienda domein bedrijf domena toto
    examples: {report: ['«helen.brandt@acme.com»'], ignore: ['helen@acme.com']}

  stock-domain-prefixes:
    about: What may stand before a stock domain's name.
    words: your my some any other another new old the test fake sub acme mon ma votre mein meine ihre deine mi tu su meu minha seu sua tuo mio mijn
    examples: {report: ['«helen@mybrandt.com»'], ignore: ['helen@yourcompany.com']}

  intranet-endings:
    about: Endings of private networks. There, only what looks like a name is somebody's.
    words: local internal intranet corp lan
    examples: {report: ['«dsmith@northwind.local»'], ignore: ['root@db.internal']}

  code-endings:
    about: Top-level domains that are also file extensions or attributes.
    words: >-
      py md sh rs so ps mo ml mk tf pm sv zip mov java data dot name target next map new open call run read
      save show style top final total select search stream plus prod properties property link host to pid id
    examples: {report: ['«ipetrovic@eunet.rs»'], ignore: ['hidden@weights.to']}

  second-levels:
    about: Labels under a country's ending that nobody registers, as in co.uk.
    words: co com ne net or org ac ad ed edu go gov gr lg
    examples: {report: ['«helen@northwindpay.co.uk»'], ignore: ['helen@company.co.uk']}

  mail-providers:
    about: Names of domains that give email addresses to the public.
    words: >-
      gmail googlemail yahoo ymail hotmail outlook live msn icloud me mac aol proton protonmail pm gmx web
      fastmail zoho yandex mail qq 163 126 naver daum rediffmail docomo ezweb au softbank
    examples: {report: ['«quiet.river@gmail.com»'], warn: ['«quiet.river@northwindpay.io»'], ignore: ['user@gmail.com']}

  employer-domains:
    about: Large employers whose name under .com is an everyday word, and so would look made up.
    words: >-
      adobe alphabet amazon apple arm block box chase delta discord ford gap google hey intel meta notion
      oracle ramp sap shell slack snap square stripe target uber united unity visa zoom
    examples: {report: [{file: a.py, text: 'to = "«tim@oracle.com»"'}], ignore: ['user@oracle.com']}

  not-mail-domains:
    about: >-
      Domains whose addresses are not for email: SSH algorithms, Message-IDs, handles, annotations and connection strings.
    words: >-
      openssh.com libssh.org ssh.com mail.gmail.com prod.outlook.com amazonses.com mastodon.social mastodon.online
      fosstodon.org hachyderm.io odata.id odata.type odata.bind sentry.io amazonaws.com windows.net
    examples: {report: ['«hbrandt@openbsd.org»'], ignore: ['aes256-gcm@openssh.com']}

  machine-domains:
    about: Domains that hold only machines' accounts.
    words: gserviceaccount.com calendar.google.com smtp-brevo.com mailgun.org sendgrid.net
    examples: {report: ['«hbrandt@google.com»'], ignore: ['larkhollow@shop-ci.iam.gserviceaccount.com']}

  group-domains:
    about: Domains of mailing lists.
    words: >-
      googlegroups.com groups.io freelists.org yahoogroups.com vger.kernel.org
    examples: {warn: ['«larkhollow@googlegroups.com»'], ignore: ['test@googlegroups.com']}

  group-subdomains:
    about: Subdomains of mailing lists, relays, help desks and trackers.
    words: help support inbound lists list listserv mailman ml noreply no-reply bugs packages tracker
    examples: {warn: ['«helen@lists.northwindpay.io»'], ignore: ['user@lists.northwindpay.io']}
