GIT_AUTHOR_NAME="Marisol Quintero" GIT_AUTHOR_EMAIL=mquintero@fastmail.com git commit --quiet --allow-empty --message "Start"
