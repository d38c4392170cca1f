format: instinct/creature
id: purger
extends: idol
mechanics:
  - {id: purge, dispel: magic, first_s: 1}
  - {id: bash, stun_s: 2, first_s: 2}
