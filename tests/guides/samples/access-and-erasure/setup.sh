git add .
git commit --quiet --message "Add the shop"
git rm --quiet logs/sms.log
git commit --quiet --message "Remove the log"
git clone --quiet --bare . ~/server/shop.git
git remote add origin ~/server/shop.git
git fetch --quiet
