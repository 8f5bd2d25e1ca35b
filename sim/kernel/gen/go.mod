module dice.example/pipwise.git/sim/kernel/gen

go 1.26.0

replace dice.example/pipwise.git => ../../..

require (
	dice.example/pipwise.git v0.0.0
	github.com/mmcloughlin/avo v0.6.0
	golang.org/x/tools v0.53.0
)

require (
	golang.org/x/exp v0.0.0-20261121134650-e1094eeca1b5 // indirect
	golang.org/x/mod v0.43.0 // indirect
	golang.org/x/sync v0.25.0 // indirect
)
