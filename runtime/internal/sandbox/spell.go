package sandbox

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// These read a script's own words back from its syntax, for errors and the names of functions.

// operandsOf lists the parts that an operation works on, as the source has them.
// For a call they are the receiver and the arguments.
func operandsOf(node ast.PositionHolder) []ast.Expr {
	switch e := node.(type) {
	case *ast.AttrGetExpr:
		return []ast.Expr{e.Object, e.Key}
	case *ast.LogicalOpExpr:
		return []ast.Expr{e.Lhs, e.Rhs}
	case *ast.RelationalOpExpr:
		return []ast.Expr{e.Lhs, e.Rhs}
	case *ast.ArithmeticOpExpr:
		return []ast.Expr{e.Lhs, e.Rhs}
	case *ast.UnaryMinusOpExpr:
		return []ast.Expr{e.Expr}
	case *ast.UnaryNotOpExpr:
		return []ast.Expr{e.Expr}
	case *ast.UnaryLenOpExpr:
		return []ast.Expr{e.Expr}
	case *ast.StringConcatOpExpr:
		parts := []ast.Expr{e.Lhs}
		for link, ok := e.Rhs.(*ast.StringConcatOpExpr); ok; link, ok = e.Rhs.(*ast.StringConcatOpExpr) {
			parts, e = append(parts, link.Lhs), link
		}
		return append(parts, e.Rhs)
	case *ast.FuncCallExpr:
		if e.Func == nil {
			return slices.Concat([]ast.Expr{e.Receiver}, e.Args)
		}
		return e.Args
	case *ast.NumberForStmt:
		return []ast.Expr{e.Init, e.Limit, e.Step}
	case *ast.GenericForStmt:
		return e.Exprs[:1]
	}
	return nil
}

const spellingDepth = 4

func clipped(name string) string { return fmt.Sprintf("%.60s", name) }

// spell writes a name or a short path, such as hand[i].cost, and else "".
func spell(e ast.Expr) string { return spellWithin(e, spellingDepth) }

func spellWithin(e ast.Expr, depth int) string {
	if depth == 0 {
		return ""
	}
	switch e := e.(type) {
	case *ast.IdentExpr:
		return clipped(e.Value)
	case *ast.FuncCallExpr:
		if callee := spellCallee(e, depth-1); callee != "" {
			return callee + "(...)"
		}
	case *ast.AttrGetExpr:
		object := spellWithin(e.Object, depth-1)
		if object == "" {
			return ""
		}
		switch key := e.Key.(type) {
		case *ast.StringExpr:
			return object + "." + clipped(key.Value)
		case *ast.NumberExpr:
			return object + "[" + clipped(key.Value) + "]"
		case *ast.IdentExpr:
			return object + "[" + clipped(key.Value) + "]"
		}
		return object + "[...]"
	}
	return ""
}

func spellCallee(call *ast.FuncCallExpr, depth int) string {
	if call.Func != nil {
		return spellWithin(call.Func, depth)
	}
	if receiver := spellWithin(call.Receiver, depth); receiver != "" {
		return receiver + ":" + clipped(call.Method)
	}
	return clipped(call.Method)
}

// spellCallUpTo writes a call with the names and texts that come before an argument,
// such as `wrap(steps, "pay", ...)`.
func spellCallUpTo(call *ast.FuncCallExpr, argument int) string {
	var words []string
	for _, arg := range call.Args[:min(argument, 2)] {
		word := spell(arg)
		if text, isText := arg.(*ast.StringExpr); isText {
			word = fmt.Sprintf("%.60q", text.Value)
		}
		if word == "" {
			break
		}
		words = append(words, word)
	}
	return spellCallee(call, spellingDepth) + "(" + strings.Join(append(words, "..."), ", ") + ")"
}
