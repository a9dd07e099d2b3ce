package sandbox

// Class says what scripts can do with the host's objects of one tag. An object is
// only that tag and an index of the host's choosing. A function that is nil makes
// its operation an error.
type Class struct {
	// Noun names one in an error, as in "a piece".
	Noun string
	// Transient means that the host reuses an index once the Box has released what was made with it.
	Transient bool
	// Get and Set take the keys that no Member does. Get must be given.
	Get func(b *Box, object, key Value) Value
	Set func(b *Box, object, key, value Value)
	// Len and Item are `#x` and `x[n]`, and with them pairs walks the object as it changes.
	Len  func(b *Box, index int) int
	Item func(b *Box, index, n int) Value
	// List makes the table that ipairs walks.
	List func(b *Box, index int) Value
	// Text is what tostring and `..` give.
	Text func(b *Box, index int) string
}

// Member is a name that a class's objects have. One of Same, Each and Read gives its value.
type Member struct {
	// Same is the value for every object, such as a method.
	Same Value
	// Each holds a value that never changes for each object. Nothing leaves the case to Class.Get.
	Each []Value
	Read func(b *Box, index int) Value
	// Write, if not nil, takes an assignment.
	Write func(b *Box, index int, value Value)
}

// DefineClass gives a meaning to a tag, from FirstClass on. Call it before any script runs.
func (b *Box) DefineClass(tag Tag, class Class) { b.classes[tag] = class }

// DefineMember adds a name to a class, or replaces it. Call it before any script runs.
func (b *Box) DefineMember(tag Tag, name string, member Member) {
	at := b.Intern(name).Index()
	for len(b.members) <= at {
		b.members = append(b.members, &noMembers)
	}
	if b.members[at] == &noMembers {
		b.members[at] = new(namesakes)
	}
	b.members[at][tag] = &member
}

// namesakes holds the members that have one name, by their class's tag.
type namesakes [tagCount]*Member

var (
	noMembers namesakes
	noMember  Member
)

// member finds a name, by the index of its string. It gives nil unless the value is an object that has it.
func (b *Box) member(object Value, name int32) *Member {
	if tag := object >> 32; tag < tagCount && uint(name) < uint(len(b.members)) {
		return b.members[name][tag]
	}
	return nil
}

// Member finds a name of a class. All of it is zero if there is none.
func (b *Box) Member(tag Tag, name Value) *Member {
	if member := b.member(tag.Of(0), int32(name.Index())); member != nil && name.IsString() {
		return member
	}
	return &noMember
}

// Exists reports whether the class has the name.
func (m *Member) Exists() bool { return m.Same != Nil || m.Each != nil || m.Read != nil }

// MemberNames lists the names of a class.
func (b *Box) MemberNames(tag Tag) (names []string) {
	for at, members := range b.members {
		if members[tag] != nil {
			names = append(names, b.strings[at])
		}
	}
	return names
}

// fixed is a member's value for an object if that never changes, and else Nothing.
func (m *Member) fixed(index int) Value {
	switch {
	case m.Same != Nil:
		return m.Same
	case index < len(m.Each):
		return m.Each[index]
	}
	return Nothing
}

// classOf is all zero for what is no object.
func (b *Box) classOf(v Value) *Class {
	if v.IsObject() {
		return &b.classes[v.Tag()]
	}
	return &b.classes[0]
}

func (b *Box) objectField(object, key Value) Value {
	class, member := b.classOf(object), b.Member(object.Tag(), key)
	if n, inList := listIndex(key); inList && class.Item != nil {
		return class.Item(b, object.Index(), n)
	}
	if member.Read != nil {
		return member.Read(b, object.Index())
	}
	if v := member.fixed(object.Index()); v != Nothing {
		return v
	}
	return class.Get(b, object, key)
}
