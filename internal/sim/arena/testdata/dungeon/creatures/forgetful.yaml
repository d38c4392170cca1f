format: instinct/creature
id: forgetful
description: It forgets after 3 s.
extends: grunt
ai: {disengage_after_secs: 3}
