#include "cli/compose.hpp"

#include <algorithm>

#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "io/atomic_file.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {

int run_compose(const ComposeOptions& options) {
  const int usual_moves = options.specification.is_tour()
                              ? std::max(4, options.specification.kind == "visit"
                                                ? 0
                                                : options.specification.targets.value_or(0))
                              : 2;
  const Range range = options.moves.value_or(Range{usual_moves, usual_moves});
  std::vector<compose::Specification> specifications;
  try {
    for (int moves = range.least; moves <= range.most; ++moves) {
      specifications.push_back(options.specification);
      specifications.back().moves = moves;
      validate(specifications.back());
    }
  } catch (const InputError& error) {
    throw UsageError(concat("cannot compose this: ", error.what()));
  }
  std::atomic<bool>& stop = io::catch_stop_signals();
  Console console;
  std::optional<io::AtomicFile> file;
  if (options.output_file != "-") file.emplace(options.output_file);
  Session session({.threads = options.jobs, .cancel = &stop, .portable = options.portable});
  compose::Collection collection(options.seed);
  for (std::size_t i = 0; i < specifications.size(); ++i) {
    const std::size_t share =
        (options.count + specifications.size() - 1 - i) / specifications.size();
    session.compose(specifications[i], share, collection, [&](const std::string& line) {
      file ? file->write(line + '\n') : console.print("", line + '\n');
      console.show_status(concat(collection.size(), " of ", options.count));
    });
    if (collection.is_complete()) continue;
    console.print(
        concat(stop ? "Interrupted" : collection.why_hopeless(), ". Made ", collection.size(),
               " of ", options.count, file ? "; no file is written.\n" : ".\n"),
        "");
    return exit_undecided;
  }
  if (file) file->commit();
  return exit_ok;
}

}  // namespace mansuba::cli
