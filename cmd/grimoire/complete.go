package main

import (
	"github.com/spf13/cobra"
)

func (f *libraryFlags) completeGame(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	library, err := f.open()
	if err != nil || len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return library.Games(), cobra.ShellCompDirectiveNoFileComp
}

// completeGameFlag is completeGame for a flag, whatever the arguments are.
func (f *libraryFlags) completeGameFlag(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	return f.completeGame(cmd, nil, typed)
}

func (f *setupFlags) completeVariant(_ *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if library, err := f.open(); err == nil && len(args) > 0 {
		variants, _ := library.Variants(args[0])
		for _, variant := range variants {
			ids = append(ids, variant.ID)
		}
	}
	return ids, cobra.ShellCompDirectiveDefault
}

func (f *setupFlags) completeOption(_ *cobra.Command, args []string, _ string) (keys []string, _ cobra.ShellCompDirective) {
	if len(args) > 0 {
		if rules, err := f.load(args[0]); err == nil {
			for _, option := range rules.Describe().Options {
				keys = append(keys, option.ID+"=")
			}
		}
	}
	return keys, cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
}
