#pragma once

#include "cli/batch.hpp"
#include "cli/report.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {

/// Turns one entry into its part of the report. Any thread may call it.
class Answerer {
 public:
  Answerer(const Command& command, const Writer& writer, Session& session)
      : options_(command.options), batch_(command.batch), writer_(writer), session_(session) {}

  void answer(Entry& entry, const Budget& budget, Reporter& reporter) const;

 private:
  void solve(Record record, const Budget& budget, Reporter& reporter) const;
  [[nodiscard]] std::string messages_of(const Audit& audit) const;
  /// Counts an audit, and if it is selected gives it to each destination.
  void present(const Audit& audit, Reporter& reporter) const;

  const BatchOptions& options_;
  const Batch& batch_;
  const Writer& writer_;
  Session& session_;
};

}  // namespace mansuba::cli
