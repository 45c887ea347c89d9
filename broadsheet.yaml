# The sample newspaper that `make site` builds. To start your own: broadsheet init DIR
title: Broadsheet
tagline: A sample newspaper. Its audits are model-labelled, and no person has checked them.
