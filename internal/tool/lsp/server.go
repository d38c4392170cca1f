// Package lsp is the language server: findings, completion, hover, navigation and renaming for editors.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

// Options adjust a server.
type Options struct {
	Version string
	Pack    string    // the folder of the one pack, if files are not to find their own
	Log     io.Writer // for faults that the editor has no way to be told
}

// server is one conversation with an editor. Messages are handled one at a time, in their order.
type server struct {
	Options
	notify func(method string, params any)
	call   func(method string, params any)
	exited chan struct{}

	mu         sync.Mutex // also guards against the lint that follows a pause
	folders    []string   // of the workspace
	buffers    map[string]*buffer
	projects   map[string]*project // by folder
	canWatch   bool
	isShutDown bool
}

// Serve talks to one editor, until that says exit or closes the stream.
func Serve(ctx context.Context, stream io.ReadWriteCloser, options Options) error {
	conn := jsonrpc2.NewConn(patientStream{jsonrpc2.NewHeaderStream(stream)})
	s := newServer(options)
	// A failed write ends the connection, which then has the error.
	s.notify = func(method string, params any) { _ = conn.Notify(ctx, method, encode(params)) }
	s.call = func(method string, params any) {
		go func() { _, _ = conn.Call(ctx, method, encode(params), nil) }() // its answer comes through the loop that calls this
	}
	conn.Go(ctx, s.handle)
	select {
	case <-conn.Done():
		s.stop()
		return conn.Err()
	case <-s.exited:
	}
	if !s.stop() {
		return errors.New("the editor said exit without shutdown")
	}
	return nil
}

// patientStream answers a message that is not JSON-RPC, and reads on. The connection would end at it.
type patientStream struct{ jsonrpc2.Stream }

func (s patientStream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, size, err := s.Stream.Read(ctx)
		if !errors.Is(err, jsonrpc2.ErrParse) && !errors.Is(err, jsonrpc2.ErrInvalidRequest) {
			return message, size, err
		}
		if _, err := s.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, size, err
		}
	}
}

func newServer(options Options) *server {
	return &server{Options: options, exited: make(chan struct{}, 1), buffers: map[string]*buffer{}, projects: map[string]*project{}}
}

// stop drops the work that is waiting, and reports whether the editor had asked for a shutdown.
func (s *server) stop() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.projects {
		p.cancelLint()
	}
	return s.isShutDown
}

func encode(value any) jsonrpc2.RawMessage {
	data, err := protocol.Marshal(value)
	if err != nil {
		panic(err) // the protocol's own types can be encoded
	}
	return data
}

type handler func(s *server, params []byte) (any, error)

func request[P, R any](handle func(*server, *P) (R, error)) handler {
	return func(s *server, data []byte) (any, error) {
		var params P
		if err := protocol.Unmarshal(data, &params); err != nil {
			return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
		}
		return handle(s, &params)
	}
}

func query[P, R any](handle func(*server, *P) R) handler {
	return request(func(s *server, params *P) (R, error) { return handle(s, params), nil })
}

func notice[P any](handle func(*server, *P)) handler {
	return query(func(s *server, params *P) any {
		handle(s, params)
		return nil
	})
}

var handlers = map[string]handler{
	"initialize":                      query((*server).initialize),
	"initialized":                     (*server).initialized,
	"shutdown":                        (*server).shutdown,
	"exit":                            (*server).exit,
	"textDocument/didOpen":            notice((*server).didOpen),
	"textDocument/didChange":          notice((*server).didChange),
	"textDocument/didSave":            notice((*server).didSave),
	"textDocument/didClose":           notice((*server).didClose),
	"workspace/didChangeWatchedFiles": notice((*server).didChangeWatchedFiles),
	"textDocument/codeAction":         query((*server).codeAction),
	"textDocument/completion":         query((*server).completion),
	"textDocument/hover":              query((*server).hover),
	"textDocument/definition":         query((*server).definition),
	"textDocument/references":         query((*server).references),
	"textDocument/documentSymbol":     query((*server).outline),
	"textDocument/prepareRename":      request((*server).prepareRename),
	"textDocument/rename":             request((*server).rename),
}

func (s *server) handle(_ context.Context, req *jsonrpc2.Request) (any, error) {
	result, err := s.dispatch(req.Method(), req.Params())
	if req.IsCall() {
		return result, err
	}
	if err != nil && handlers[req.Method()] != nil {
		_, _ = fmt.Fprintf(s.Log, "%s: %v\n", req.Method(), err)
	}
	return nil, nil // an error from a notification would end the connection
}

func (s *server) dispatch(method string, params []byte) (encoded jsonrpc2.RawMessage, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	handle := handlers[method]
	if handle == nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "there is no method %s", method)
	}
	if s.isShutDown && method != "exit" {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has been shut down")
	}
	if fault := survive(func() {
		var result any
		result, err = handle(s, params)
		encoded = encode(result)
	}); fault != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InternalError, fault.Error())
	}
	return encoded, err
}

// survive turns a panic into an error, since a fault in one request must not cost the user the server.
func survive(work func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a fault in Instinct: %v\n%s", cause, debug.Stack())
		}
	}()
	work()
	return nil
}

func (s *server) initialize(params *protocol.InitializeParams) *protocol.InitializeResult {
	folders, _ := params.WorkspaceFolders.Get()
	for _, folder := range folders {
		s.folders = append(s.folders, pathOf(folder.URI))
	}
	if root := params.RootURI; root != nil { //nolint:staticcheck // some editors send nothing else
		s.folders = append(s.folders, pathOf(*root))
	}
	if workspace := params.Capabilities.Workspace; workspace != nil && workspace.DidChangeWatchedFiles != nil {
		dynamic := workspace.DidChangeWatchedFiles.DynamicRegistration
		s.canWatch = dynamic != nil && *dynamic
	}
	yes := protocol.Boolean(true)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "instinct", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			PositionEncoding:   protocol.PositionEncodingKindUTF16,
			TextDocumentSync:   &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: yes},
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{".", "{", `"`, "'"}},
			RenameProvider:     &protocol.RenameOptions{PrepareProvider: new(true)},
			HoverProvider:      yes, DefinitionProvider: yes, ReferencesProvider: yes, DocumentSymbolProvider: yes, CodeActionProvider: yes,
		},
	}
}

func (s *server) initialized([]byte) (any, error) {
	if s.canWatch {
		watch := protocol.DidChangeWatchedFilesRegistrationOptions{Watchers: []protocol.FileSystemWatcher{{GlobPattern: protocol.Pattern("**/*.{json,jsonc,yaml,yml}")}}}
		s.call("client/registerCapability", &protocol.RegistrationParams{Registrations: []protocol.Registration{
			{ID: "files", Method: "workspace/didChangeWatchedFiles", RegisterOptions: protocol.LSPAny(encode(&watch))},
		}})
	}
	return nil, nil
}

func (s *server) shutdown([]byte) (any, error) {
	s.isShutDown = true
	return nil, nil
}

func (s *server) exit([]byte) (any, error) {
	select {
	case s.exited <- struct{}{}:
	default: // it has been said before
	}
	return nil, nil
}
