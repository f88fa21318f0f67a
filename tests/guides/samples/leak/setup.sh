git commit --quiet --allow-empty --message "Start"
git add export.csv
git commit --quiet --message "Add an export"
git tag v1.0
git rm --quiet export.csv
GIT_AUTHOR_DATE=2026-04-20T10:00:00Z GIT_COMMITTER_DATE=2026-04-20T10:00:00Z git commit --quiet --message "Remove the export"
git clone --quiet --bare . ~/server/shop.git
git remote add origin ~/server/shop.git
git fetch --quiet
