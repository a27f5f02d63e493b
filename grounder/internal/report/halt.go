package report

// A halt is the panic that carries an error from [Halt] to [Catch].
type halt struct{ err error }

// Halt ends the enclosing call of [Catch] with err. Unwinding the stack spares the
// inner loops of a join an error check after every step.
func Halt(err error) { panic(halt{err}) }

// Catch calls run, and returns the error with which it halts, if it does.
func Catch(run func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	run()
	return nil
}
