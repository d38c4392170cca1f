package studio

import (
	"io"
	"net"
	"net/http"
	"testing"
	"testing/synctest"
	"time"
)

// pipes is a listener whose connections are in memory, so that a test's own clock governs them.
type pipes chan net.Conn

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) Close() error   { close(p); return nil }
func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

func TestAStalledConnectionIsClosed(t *testing.T) {
	const get = "GET / HTTP/1.1\r\nHost: localhost\r\n"
	for name, sent := range map[string]string{
		"in the header":    get,
		"in the body":      get + "Content-Length: 9\r\n\r\n{",
		"before an answer": get + "\r\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			closed, listener := make(chan bool), make(pipes)
			server := Server(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) }))
			server.ConnState = func(_ net.Conn, state http.ConnState) {
				if state == http.StateClosed {
					close(closed)
				}
			}
			go func() { _ = server.Serve(listener) }()
			client, conn := net.Pipe()
			listener <- conn
			_, _ = io.WriteString(client, sent)
			select {
			case <-closed:
			case <-time.After(10 * time.Minute):
				t.Errorf("one that stalls %s is kept", name)
			}
			_ = server.Close()
		})
	}
}
