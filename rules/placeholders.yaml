# What marks a value in hand-written code or docs as made up. Stock email addresses are in mailboxes.yaml.
lists:
  sample-names:
    about: >-
      The names of examples. Real people have them too, so a name of nothing else is a placeholder only in a string of
      code or in a code sample.
    words: john jane joe alice bob charlie smith doe
    examples:
      warn: ['Dear «John Smith»,', {file: a.py, text: 'full_name = "«John Okafor»"'}]
      ignore: [{file: a.py, text: 'full_name = "John Smith"'}, {file: a.py, text: 'full_name = "Charlie Smith"'}]

  fictional-names:
    about: >-
      Characters and pioneers whom examples borrow, without spaces. In code such a name is a placeholder, and such a
      email address only warns. In data both count.
    words: >-
      mickeymouse minniemouse donaldduck bugsbunny daffyduck charliebrown snoopy fredflintstone homersimpson
      bartsimpson spongebob spongebobsquarepants pikachu doraemon totoro batman superman spiderman ironman brucewayne
      brucebanner clarkkent tonystark peterparker darthvader lukeskywalker hansolo yoda jeanlucpicard frodo bilbo
      frodobaggins bilbobaggins gandalf harrypotter hermionegranger sherlockholmes jamesbond santaclaus
      jonsnow aryastark sansastark nedstark tyrionlannister dwightschrute
      adalovelace gracehopper alanturing alberteinstein johnsmith janesmith alice bob
      jeandupont mariedupont mariorossi juanperez jankowalski janjansen ivanivanov taroyamada yamadataro hanakoyamada
      山田太郎 山田花子 田中太郎 田中花子 鈴木太郎 鈴木花子 佐藤太郎 佐藤花子 日本太郎 日本花子
    examples:
      warn: [{file: a.py, text: 'to = "«bugs.bunny@gmail.com»"'}]
      ignore: [{file: a.py, text: 'full_name = "Harry Potter"'}]
