package bots

import "github.com/instinct/instinct"

// Brain is the bot's running program.
func (b *Bot) Brain() *instinct.Brain[*Bot] { return b.brain }
