#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mansuba/problem.hpp"

/// The names of conditions as people write them, and definitions of own men.
namespace mansuba::fairy {

/// "X=gNN"
struct Definition {
  Role role;
  std::string_view betza;
};
/// Nothing for a word that does not start as one. Its Betza is not checked.
std::optional<Definition> definition_in(std::string_view word);

/// Null unless `name` is just as the table has it.
const Condition* condition_named(std::string_view name);

/// In Popeye's input, a name may be cut short.
enum class Names : bool { whole, abbreviated };

/// Takes a condition or a definition from the front of `text`, and gives its name in the table or
/// the definition. If neither is there, it gives nothing and takes nothing.
std::optional<std::string> take_condition(std::string_view& text, Names names);
/// As many as there are.
std::vector<std::string> take_conditions(std::string_view& text, Names names);

/// The names in the table, each once, and whatever else was `stated` in its own words. One name may
/// run over several entries.
std::vector<problem::FairyName> in_known_names(const std::vector<problem::FairyName>& stated);

/// The first fairy word of free text that a problem does not account for. It has the conditions
/// that are named in `stated`, and with `is_fairy` may have any fairy men.
std::optional<std::string> unexplained_word_in(std::string_view text, std::string_view stated,
                                               bool is_fairy);

}  // namespace mansuba::fairy
