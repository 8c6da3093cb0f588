#pragma once

#include "mansuba/diagram.hpp"
#include "write/parts.hpp"

namespace mansuba::write {

/// What a column prints with one record's diagram, beside its credits. The texts are not escaped.
struct ColumnEntry {
  Setup diagram;
  diagram::BoardScene scene;
  /// Popeye's, where they change the play and no remark says so.
  std::string options{};
  std::string stipulation{};
  std::vector<std::string> conditions{};
  std::vector<std::string> twins{};
  std::vector<std::string> remarks{};
  /// In every part.
  bool is_correct = true;
};

/// These two take the audit of a record's last part.
ColumnEntry column_entry(const Audit& audit, const Spelling& spelling);
/// A paragraph for each part, with the verdict first unless it is sound.
std::vector<std::string> column_solution(const Audit& audit, const Spelling& spelling);

}  // namespace mansuba::write
