#pragma once

#include <map>
#include <string>
#include <vector>

#include "mansuba/source.hpp"
#include "search/notebook.hpp"

/// The text of a journal. Each line is true by itself, so journals can be cut and joined.
namespace mansuba::journal {

inline constexpr std::string_view header = "mansuba journal 1";

/// An entry of a table.
struct Fact {
  search::Key key;
  search::Bounds bounds;
};

struct Topic {
  std::vector<Fact> facts;
  std::map<std::string, std::vector<search::FoundLine>> tasks;
};
using Topics = std::map<std::string, Topic>;

/// A line that says what the journal is about.
struct Statement {
  std::string text;
  std::size_t line;
};

struct Contents {
  std::optional<Statement> question;
  std::map<std::size_t, Statement> records;
  /// By the name of a part, such as "3.1" for the first of record 3.
  std::map<std::string, Topics> parts;
};

/// Throws `InputError`.
Contents read_contents(ByteSource& source);

/// With its checksum and its end.
std::string sealed(std::string_view line);
/// The words of a line that come after its topic.
std::string spell_facts(std::span<const Fact> facts);
std::string spell_task(const std::string& task, std::span<const search::FoundLine> lines);

}  // namespace mansuba::journal
