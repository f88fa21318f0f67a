"""Local parts that are nobody's or everybody's, without their punctuation and digits."""

from hybridpii_lint.detectors.names.cues import word_set

STOCK = word_set(
    """
    johndoe janedoe jdoe doe joebloggs fredbloggs johnqpublic maxmustermann erikamustermann
    foo bar baz qux foobar spam eggs hoge fuga piyo hogehoge abc abcd abcdef xyz xx xxx xxxx xxxxx yyy zzz aaa
    bbb asdf qwerty blah lala hoho haha test tests tester testing testuser testemail testaccount example
    sample dummy fake bogus demo random normal local some other another whatever anonymous
    user username userid myuser newuser someuser otheruser anotheruser someone somebody something anyone
    nobody you your yourname youremail yourmail yourusername youraddress youraccount myname myemail mymail
    myusername myaccount name firstlast firstnamelastname namesurname firstname lastname email emailaddress
    address to from cc bcc recipient sender placeholder invalid valid password passwd pass secret token
    localpart redacted oops uhoh nope
    """
)

ROLES = word_set(
    """
    abuse accessibility accounting accounts action actions admin administrator admins admissions alert alerts
    announce api app apps billing board booking bookings bot bounce bounces bug bugreport bugs build builds
    business care careers ci coc code commits committee community compliance conduct contact contactus
    copyright core cs customer customercare customers customerservice daemon deploy desk dev devel developer
    developers development devnull devops devs discuss discussion doc docs donotreply dpo editor eng
    engineering enquiries enquiry events feedback finance foundation general git github gitlab group hello
    help helpdesk hi hostmaster hr info infra inquiries inquiry invoice invoices issues it jenkins jobs legal
    license licensing list listserv majordomo mail mailer mailerdaemon maintainer maintainers marketing media
    moderator moderators news newsletter noc noreply notification notifications notify office opensource
    operations ops order orders oss packages partners partnerships patches payments payroll postmaster pr
    press privacy project reception recruit recruiting recruitment release releases reply report reports
    request reservations returns robot root sales secalert security server service services shop sig staff
    store subscribe support sysadmin system team tech trademarks translators ubuntu unsubscribe users web
    webmaster website workers www
    bdfl ceo cfo chair cto founders president secretary treasurer
    eigyo jinji keiri otoiawase saiyo soumu toiawase kontakt contato contacto
    """
)

UPI_SANDBOX = word_set("success failure merchant mobilenumber")

# Characters from cartoons, comics and films, whom tutorials give mailboxes. None is a usual name.
FICTIONAL = word_set(
    """
    mickeymouse minniemouse donaldduck goofy bugsbunny daffyduck elmerfudd roadrunner wilecoyote bettyboop
    popeye snoopy charliebrown garfield dilbert scoobydoo fredflintstone wilmaflintstone barneyrubble
    homersimpson bartsimpson margesimpson spongebob spongebobsquarepants patrickstar sandycheeks squidward
    mrkrabs pearlkrabs kermit misspiggy winniethepooh pikachu doraemon totoro batman superman spiderman
    ironman wonderwoman brucewayne clarkkent tonystark darthvader lukeskywalker hansolo yoda chewbacca obiwan
    spock frodo frodobaggins bilbo bilbobaggins gandalf aragorn harrypotter hermionegranger ronweasley
    dumbledore voldemort sherlockholmes arthurdent fordprefect zaphod santaclaus
    """
)
