git add .
git commit --quiet --message "Add the shop"
git clone --quiet --bare . ~/server/shop.git
git remote add origin ~/server/shop.git
git fetch --quiet
