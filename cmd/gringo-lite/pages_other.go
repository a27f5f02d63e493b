//go:build !linux

package main

// useHugePages does nothing, since only Linux lets a program ask for them so.
func useHugePages() {}
