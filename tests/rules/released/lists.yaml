# A team's rule file as the first release read it, with an addition to each list that has been merged since.
lists:
  animal-tables: [ferret]
  general-label-endings: {words: 棚番}
  name-parts: {words: etu}
  name-qualifiers:
    words: baptismal
    examples: {warn: [{file: a.py, text: 'baptismal_name = "«Cook»"'}]}
  number-words: [nro]
  numbered-roles:
    words: inmate
    examples: {report: [{file: a.csv, text: "inmate_nro,diagnosis\n17,«Asthma»\n18,Gout\n"}]}
  other-parties: {words: approver}
  owner-words: {words: lodger}
  parts-beside-surname: {words: etu}
  person-labels:
    words: huoltaja
    examples: {warn: [{file: a.py, text: 'huoltaja_name = "«Cook»"'}]}
  personal-label-endings: {entries: [続柄]}
  possible-person-labels: {words: via}
  public-roles: {words: illustrator}
  record-number-words: {words: uid}
  roster-roles:
    - role: inmates
      words: inmate inmates 受刑者
      examples: {ignore: [{file: inmates.csv, text: "wing,cells\nA,20\n"}]}
  thing-name-qualifiers: {words: baptismal}
  timed-tracks: {words: spots}
  track-times: {words: klo}
  tracks: {words: wanderings}
  type-headers:
    entries:
      - {role: types, words: laji}
      - {role: values, words: arvo}
      - role: subjects
        words: tunnus
        examples: {report: [{file: a.csv, text: "tunnus_laji,tunnus_arvo\nssn,«527481936»\npassport,582047163\n"}]}
  vague-keys: {words: sisus}
  value-headers: {words: vastaus}
  firm-endings: {words: oyj}
  firm-partners: {words: pojat}
  indefinite-articles: {words: yksi}
  japanese-honorifics: {words: どの}
  japanese-things: {words: 牧場}
