# Network addresses and links.
types:
  USERNAME: {title: User name in a path, weight: 1, category: online, regulations: [GDPR], advice: Remove the home folder or write it as ~.}

fragments:
  octet: '\d{1,3}'
  scheme: '(?:https?://)?(?:(?:www|m|[a-z]{2})\.)?'
  account: '[A-Za-z][\w.-]{1,30}'
  handle: '[A-Za-z0-9_](?:[\w.-]*\w)?'

rules:
  - id: ipv4
    type: IP_ADDRESS
    title: Public IPv4 address
    patterns:
      # Versions, section numbers, object identifiers and SVG paths have small parts, so those need context.
      # The start of a pinned version, a user agent's product or a phone number is taken in so that the validator sees it.
      - regex: '(?:==|[A-Z][A-Za-z]+/|\+\d{1,3} (?:\(0\) ?)?|\(0\d{0,3}\) ?)?(?:(?:[5-9]\d|\d{3})(?:\.{{octet}}){3}|(?:2[3-9]|[34]\d)\.{{octet}}\.{{octet}}\.\d{3}|\d\d?\.(?:\d{3}\.{{octet}}|\d{2,3}\.\d{3})\.{{octet}})'
        trigger: '\d\.\d{1,3}\.\d{1,3}\.\d'
        confidence: 0.6
      - {regex: '\d\d(?:\.{{octet}}){3}|\d\.(?:\d{2,3}\.{{octet}}|\d\.\d{2,3})\.{{octet}}', confidence: 0.2}
      - {regex: '{{octet}}(?:\.{{octet}}){3}', confidence: 0.1, needs: label}
      # The client in a web server's access log, if it starts with a number too small for the first pattern.
      - {regex: '(?P<value>(?:1?[1-9]|[2-4]\d)(?:\.{{octet}}){3}) - \S+ \[\d\d/', trigger: '\b(?:1?[1-9]|[2-4]\d)(?:\.\d{1,3}){3} - ', confidence: 0.6}
    validator: ipv4
    context:
      supports: [ip, ipv4, ipaddr, remote addr, client addr, forwarded for, logged in, signed in, login from,
                 connection from, request from, access from]
      opposes: [version, ver, release, build, firmware, section, chapter, clause, oid, d, points, phone, telephone, tel, tél, tlf,
                mobile, fax, telefon, téléphone, teléfono]
    help: Use an address in 192.0.2.0/24, 198.51.100.0/24 or 203.0.113.0/24.
    examples:
      report: ['«81.2.3.47» - - "GET /"', '«5.9.61.12» - - [04/Jan/2027:10:01:02 +0000]', 'client_ip=«3.41.7.12»', 'peer «81.94.203.47»:52114']
      ignore:
        - {text: '## [3.41.7.12]', because: context}
        - {text: 'version 81.2.3.47', because: context}
        - {text: 'Chrome/120.0.0.0', because: validator}
        - {text: 'Edg/124.0.247.80 wheel==101.24.3.1', because: validator}
        - {text: 'Tlf. 67.48.20.95', because: context}
        - {text: '<path d="M4,2h.91l.91.63.52.91-.1.8z"/>', because: context}
        - {text: '74.18.3.912', because: validator}
        - {text: '1.3.6.1.4.1.311.21.7', because: boundary}
        - {text: '192.168.4.17 and 203.0.113.58', because: placeholder}

  - id: ipv6
    type: IP_ADDRESS
    title: Public IPv6 address
    patterns:
      - regex: '[23][0-9A-Fa-f]{3}(?::[0-9A-Fa-f]{0,4}){1,14}:[0-9A-Fa-f]{1,4}'
        trigger: '[23][0-9A-Fa-f]{3}(?:(?::[0-9A-Fa-f]{1,4}){0,4}::|(?::[0-9A-Fa-f]{1,4}){5})'  # and not a web server's 2025:14:32:07
        confidence: 0.7
    validator: ipv6
    checksum: true
    context: {supports: [ip, ipv6, remote addr], opposes: [fingerprint]}
    help: Use an address in 2001:db8::/32.
    examples:
      report: ['from «2a02:8109:9c40:1d7e:54b3:e1af:7c29:d046»', '[«2a01:cb08:8d3::7e41:b92c»]:443']
      ignore:
        - {text: '2a03:4c::91fe::4c1d', because: validator}
        - {text: 'rows[2000::2]', because: validator}
        - {text: '2025:03:14:16:42:07', because: validator}
        - {text: '2001:db8::5e', because: placeholder}

  - id: home-folder
    type: USERNAME
    title: Person's home folder in a path
    patterns:
      - regex: '(?:^|[^\w./~@})\]-]|file://|-[IL]|/mnt/c|/var|/usr)/(?:Users|home)/(?P<value>{{account}})(?:/|$|[\s"''`:])'
        trigger: '/(?:Users|home)/'
        confidence: 0.8
      # Folding leaves a blank for the first letter of \tom, \nora or \rita.
      - regex: '[A-Za-z]:\\{1,2}Users(?:\\{1,2}|\\? )(?P<value>[\t\n ]?{{account}}(?: [A-Z][a-z]+)?)(?:\\|  | [\t\n]|$|["''`])'
        trigger: ':\\{1,2}Users'
        confidence: 0.8
    validator: home-folder
    examples:
      report: ['cd /Users/«helen.marwick»/Projects', 'File "/home/«ofarrowby»/app/main.py"', 'C:\Users\«Odile Farrowby»\Desktop',
               '"C:\\Users\\«tbrandt»\\AppData"']
      ignore:
        - {text: '/home/runner/work/app', because: placeholder}
        - {text: 'href="/home/dashboard/"', because: validator}
        - {text: 'import "./pages/home/farrowby/"', because: pattern}

  - id: profile-url
    type: URL
    title: Link to a person's profile
    patterns:
      - regex: '{{scheme}}(?:linkedin\.com/(?:in|pub)/|xing\.com/profile/|orcid\.org/|researchgate\.net/profile/|facebook\.com/(?:people/|profile\.php\?id=)|wa\.me/|paypal\.me/|venmo\.com/u/|line\.me/ti/p/~?|about\.me/|wantedly\.com/id/){{handle}}'
        trigger: 'linkedin\.com/|xing\.com/|orcid\.org/|researchgate\.net/|facebook\.com/p|wa\.me/|paypal\.me/|venmo\.com/|line\.me/|about\.me/|wantedly\.com/'
        confidence: 0.7
      # Projects and firms have such pages too, so only a handle shaped like first.last stands alone.
      - regex: '{{scheme}}(?:facebook\.com/|instagram\.com/|tiktok\.com/@|(?:twitter|x)\.com/)[A-Za-z]{2,}[._][A-Za-z]{2}[\w.]*\w'
        trigger: '(?:facebook|instagram|tiktok|twitter|x)\.com/@?[A-Za-z]+[._]'
        confidence: 0.5
      - regex: '(?P<value>{{scheme}}(?:(?:facebook|instagram|twitter|x|github|gitlab)\.com/|(?:tiktok|medium|youtube)\.com/@|t\.me/){{handle}})/?(?:$|[\s"''<>),;?|])'
        confidence: 0.2
    validator: profile-url
    context:
      supports: [profile, her page, his page, my page, personal page, follow me, social, プロフィール]
    help: Remove the link, or end it with a stock handle such as username.
    examples:
      report:
        - 'See «https://www.linkedin.com/in/odile-farrowby-4b82a17»/'
        - '«instagram.com/odile.farrowby»'
        - {label: profile_url, text: '«https://github.com/ofarrowby»'}
      ignore:
        - {text: 'profile: https://github.com/larkhollow/app', because: pattern}
        - {text: 'https://twitter.com/larkhollow', because: context}
        - {text: 'https://www.facebook.com/sharer.php', because: validator}
        - {text: 'linkedin.com/in/your-name', because: placeholder}

  - id: url
    type: URL
    title: Any link
    profile: recall
    patterns:
      - {regex: '(?:https?://|www\.)[\w-]+(?:\.[\w-]+)+(?:[!#-&*-;=?-Z_a-z~]{0,400}[\w/])?', trigger: 'https?://|www\.', confidence: 0.45}
    help: Check whether the link leads to a person.
    examples:
      report: ['See «https://larkhollow.io/team?id=4».']
      ignore: [{text: 'http://localhost/', because: pattern}]
