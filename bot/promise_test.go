package bot

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"umpire/engine"
	"umpire/engine/game"
	"umpire/internal/promise"
)

func TestPromisedCommands(t *testing.T) {
	var offered []string
	for _, command := range newClub(t).bot.Commands() {
		offered = append(offered, "/"+string(command.Name))
		for _, option := range command.Options {
			// An option that turns required breaks whoever leaves it out.
			name := fmt.Sprintf("/%s %s:", command.Name, option.Name)
			if offered = append(offered, name); !option.Required {
				offered = append(offered, name+" may be left out")
			}
			for _, value := range option.Values {
				offered = append(offered, name+value)
			}
		}
	}
	promise.Keep(t, "testdata/promised/commands.txt", offered)
}

func TestPromisedJSON(t *testing.T) {
	promise.Keep(t, "testdata/promised/json.txt", slices.Concat(
		promise.JSONFields[gameFile]("check"), promise.JSONFields[configReport]("check config"), promise.JSONFields[resultsReport]("check results"),
		promise.JSONFields[balance]("simulate"), promise.JSONFields[game.Export]("export"),
	))
}

var exampleKey = regexp.MustCompile(`(?m)^( *)(?:# )?([a-z_]+):(?: (\S+))?$`)

// The keys are read from the example, and each is tried, so the example cannot fall behind either.
func TestPromisedConfigKeys(t *testing.T) {
	example, err := os.ReadFile("../config.example.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var offered []string
	section := ""
	for _, match := range exampleKey.FindAllStringSubmatch(string(example), -1) {
		key, file := match[2], match[2]+": "+match[3]
		if match[1] == "" {
			section = key
		} else {
			key, file = section+"."+key, section+":\n  "+file
		}
		if _, err := parseConfig([]byte(file), "."); err == nil {
			offered = append(offered, key)
		}
	}
	for _, tunable := range engine.Catalogue().Tunables {
		offered = append(offered, "values."+string(tunable.Name))
	}
	promise.Keep(t, "testdata/promised/config.txt", offered)
}

func TestPromisedGoNames(t *testing.T) {
	var offered []string
	for _, pkg := range []string{"bot", "engine", "engine/game", "render", "store"} {
		paths, _ := filepath.Glob(filepath.Join("..", pkg, "*.go"))
		for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			ast.FileExports(file)
			offered = append(offered, declared(pkg, file)...)
		}
	}
	promise.Keep(t, "testdata/promised/go.txt", offered)
}

// declared lists the names in a file that has been cut down to its exports.
func declared(pkg string, file *ast.File) (names []string) {
	owner := pkg
	ast.Inspect(file, func(node ast.Node) bool {
		var idents []*ast.Ident
		switch n := node.(type) {
		case *ast.FuncDecl:
			if owner = pkg; n.Recv != nil {
				receiver, _, _ := strings.Cut(strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*"), "[")
				if owner += "." + receiver; !ast.IsExported(receiver) {
					return false
				}
			}
			idents = []*ast.Ident{n.Name}
		case *ast.ValueSpec:
			owner, idents = pkg, n.Names
		case *ast.TypeSpec:
			owner = pkg + "." + n.Name.Name
			names = append(names, owner)
			return true
		case *ast.Field:
			idents = n.Names
		default:
			return true
		}
		for _, ident := range idents {
			names = append(names, owner+"."+ident.Name)
		}
		return false
	})
	return names
}
