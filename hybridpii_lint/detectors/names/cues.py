"""Closed classes of words that announce a name, or show that a capitalised word is something else."""

TITLES = (
    "mr mrs ms mx miss mister madam dr doctor prof professor sir dame lord lady rev revd reverend fr hon "
    "capt sgt lt col cpl pvt messrs shri smt kumari herr frau mme mlle monsieur madame sr sra srta dra"
)
GREETINGS = "dear hi hello hey thanks attn namaste"

# The last words of keys that a name may stand under.
NAME_KEYS = "name names nm nom nombre nome naam"
PART_KEYS = (
    "surname surnames forename forenames fname lname mname vorname nachname familienname prenom prénom "
    "apellido apellidos sobrenome cognome voornaam achternaam cardholder"
)
PEOPLE_KEYS = (
    "person people customer cust client patient employee emp staff member student pupil teacher contact "
    "applicant candidate claimant beneficiary nominee holder insured policyholder subscriber tenant "
    "landlord borrower guarantor payee payer buyer seller recipient sender passenger traveller traveler "
    "guest visitor attendee participant speaker driver resident citizen voter donor volunteer father "
    "mother spouse husband wife guardian kin dependent doctor physician nurse attorney lawyer witness "
    "plaintiff defendant victim manager supervisor owner author assignee reporter reviewer approver "
    "requester caller signatory player"
)
LOOSE_KEYS = "by to from cc bcc attn user display billing shipping first last given family"
NAME_PARTS = "first last given family middle full maiden legal real birth preferred christian sur"

_CLASSES = {
    "title": TITLES,
    "greeting": GREETINGS + " welcome congratulations congrats greetings sorry bye goodbye ping cc",
    "closing": "regards sincerely cheers faithfully truly yours wishes warmly respectfully signed",
    "office": (
        "president senator sen rep gov governor judge justice minister chancellor mayor gen officer "
        "detective inspector nurse coach chef captain sergeant colonel ambassador secretary chairman ceo "
        "cto cfo sheikh imam rabbi pastor bishop pope uncle aunt auntie grandma grandpa advocate attorney "
        "solicitor"
    ),
    "particle": (
        "van von der den de del della los las di da das dos do du la le el al bin bint binti "
        "ibn ben ter ten af zu y"
    ),
    "suffix": "jr phd md esq qc kc ii iii ji sahib",
    "speech": (
        "said says wrote writes told tells asked asks replied replies explained argued claimed testified "
        "complained stated thinks wants lives lived works died married emailed phoned agreed approved"
    ),
    "naming": "name named called nee aka surname nickname",
    "organisation": (
        "inc llc llp ltd limited plc corp corporation co company gmbh ag sa bv pvt group holdings "
        "partners associates sons bros industries enterprises systems technologies technology tech labs "
        "solutions services software consulting capital bank insurance motors airlines foundation "
        "institute university college school academy hospital clinic healthcare medical center centre "
        "museum library theatre church hotel restaurant cafe grill store shop press times news club "
        "society association council committee agency department ministry international global media "
        "studios records research energy pharmacy"
    ),
    "street": (
        "street st road rd avenue ave boulevard blvd drive ln lane way court ct place pl square sq "
        "terrace crescent close highway hwy parkway pkwy circle trail plaza suite apt nagar marg rue rua "
        "calle avenida via piazza strasse ul"
    ),
    "place": (
        "city county district province state region island islands river lake mount mountain mountains "
        "valley bay beach park falls springs heights village airport station bridge tower stadium prison "
        "san santa sao saint fort port cape new north south east west"
    ),
    "eponym": (
        "algorithm theorem lemma equation equations distribution transform formula matrix polynomial "
        "polynomials distance ratio coefficient constant inequality decomposition approximation periodogram "
        "disease syndrome lymphoma sarcoma palsy catheter manoeuvre maneuver reflex paradox"
    ),
    "thing": (
        "law function method test model index number series filter code license licence sans serif mono bold "
        "italic regular award prize cup act edition project framework api server standard time day error "
        "script letter sign scale orchestra"
    ),
    "calendar": (
        "january february march april may june july august september october november december jan feb "
        "mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday saturday "
        "sunday mon tue tues wed thu thur thurs fri sat sun"
    ),
    "software": (
        "django flask jinja python ruby perl julia lua pascal haskell erlang kotlin java rust swift dart "
        "jenkins travis hudson cassandra kafka redis celery sphinx hugo jekyll gatsby babel mocha jasmine "
        "karma jest ember angular svelte lodash debian ubuntu fedora linux apache oracle postgres maria "
        "alexa siri cortana claude gemini bert llama safari firefox mozilla chrome vim emacs docker "
        "ansible grafana kibana prometheus istio keras pandas numpy selenium sentry stripe twilio heroku "
        "gunicorn nginx tomcat maven gradle bazel conda mac unicode markdown latex cython alembic mako "
        "mypy pyright pycharm pygments docutils setuptools solaris darwin wolfram nvidia"
    ),
}
CUES = {word: kind for kind, words in reversed(_CLASSES.items()) for word in words.split()}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
