package phrase

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFill(t *testing.T) {
	template, err := Parse("{player} bids {bid}[ with {cards}] on {top.cell} {{x}}")
	require.NoError(t, err)
	assert.Equal(t, []string{"player", "bid", "cards", "top"}, template.Names())

	values := map[string]string{"player": "red", "bid": "3", "topcell": "a1"}
	lookup := func(name, part string) string { return values[name+part] }
	assert.Equal(t, "red bids 3 on a1 {x}", template.Fill(lookup))
	values["cards"] = "Boost"
	assert.Equal(t, "red bids 3 with Boost on a1 {x}", template.Fill(lookup))
}

func TestUnbalancedTemplatesAreRefused(t *testing.T) {
	for _, text := range []string{"{a", "a}", "[a", "a]", "{}", "[a[b]"} {
		_, err := Parse(text)
		assert.Error(t, err, text)
	}
}

func TestBracketsWithoutAPlaceholderStay(t *testing.T) {
	for text, want := range map[string]string{
		"[Action] Draw a card": "[Action] Draw a card", "[1][2]: go[ to {far}][]": "[1][2]: go[]", "[[Once]] [{{x}}]": "[Once] [{x}]",
	} {
		template, err := Parse(text)
		require.NoError(t, err)
		assert.Equal(t, want, template.Fill(func(_, _ string) string { return "" }))
	}
}
