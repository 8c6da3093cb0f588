#pragma once

/// The address of a constant that another file defines in the enclosing namespace. With it, one
/// line of a list both declares and registers a rule set or a format.
#define MANSUBA_ENTRY(Type, name) \
  [] {                            \
    extern const Type name;       \
    return &(name);               \
  }()
