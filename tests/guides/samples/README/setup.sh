printf '#!/bin/sh\nexec hybridpii-lint --staged\n' > .git/hooks/pre-commit
chmod +x .git/hooks/pre-commit
git commit --quiet --allow-empty --message "Start"
git add customers.csv
