#include <nlohmann/json.hpp>

#include "cli/commands/command.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/write.hpp"

namespace mansuba::cli {
namespace {

class Verifier {
 public:
  std::vector<std::string> inputs;
  bool prints_json = false;
  std::optional<double> seconds;
  std::size_t memory_megabytes = default_megabytes;

  int run() {
    int threads = 1;
    fit_address_space(threads, memory_megabytes);
    for (const std::string& path : inputs) verify(path);
    if (!prints_json && holding_ + faults_ + undecided_ != 1)
      output_ += concat(count_of(holding_, "proof"), holding_ == 1 ? " holds" : " hold",
                        faults_ == 0 ? "" : concat("; ", count_of(faults_, "fault")),
                        undecided_ == 0 ? "" : concat("; ", undecided_, " undecided"), ".\n");
    flush();
    return undecided_ > 0 && status_ != exit_bad_input ? exit_undecided : status_;
  }

 private:
  void verify(const std::string& path) {
    file_ = io::display_name(path);
    // A file that cannot be opened is bad usage. Whatever is wrong inside one is a failed check.
    int status_of_error = exit_bad_input;
    try {
      const std::size_t spare = spare_memory(memory_megabytes, 2);
      TextFile file(path, {.most_window_bytes = spare / 4});
      status_of_error = exit_failed_check;
      LineReader lines(file);
      proof::verify(lines, {seconds, spare / 4 * 3}, [this](const auto& one) { report(one); });
    } catch (const InputError& error) {
      fail(error.line(), error.what(), status_of_error);
    }
  }

  void report(const proof::Checked& checked) {
    const proof::Proof& proof = checked.proof;
    if (checked.fault) return fail(checked.line, checked.fault->cause, exit_failed_check);
    if (checked.shortage) {
      ++undecided_;
      const std::string sentence =
          undecided_sentence(*checked.shortage) + " The rest of the file is not checked.";
      nlohmann::ordered_json json = json_for(checked.line, false);
      json["status"] = "undecided";
      json["stopped_by"] = checked.shortage == Shortage::time ? "time" : "memory";
      output_ +=
          prints_json ? json_line(json.dump()) : io::located(file_, checked.line, sentence) + '\n';
      return;
    }
    ++holding_;
    const std::string fen = to_fen(proof.start);
    if (prints_json) {
      nlohmann::ordered_json json = json_for(checked.line, true);
      json["fen"] = fen;
      json[proof.is_mated ? "mated_in" : "moves"] = proof.moves;
      if (!proof.is_mated) json["key"] = to_uci(*proof.steps.front().attack);
      json["steps"] = proof.steps.size();
      output_ += json_line(json.dump());
    } else {
      output_ +=
          io::located(file_, checked.line, concat("holds: ", proof::claim_of(proof), " in ", fen)) +
          '\n';
    }
    if (output_.size() > (64 << 10)) flush();
  }

  void fail(std::size_t line, const std::string& cause, int status) {
    ++faults_;
    status_ = std::max(status_, status);
    if (prints_json) {
      nlohmann::ordered_json json = json_for(line, false);
      json["error"] = cause;
      output_ += json_line(json.dump());
    }
    flush();
    io::write_stderr(io::located(file_, line, cause) + '\n');
  }

  [[nodiscard]] nlohmann::ordered_json json_for(std::size_t line, bool holds) const {
    return {{"file", file_}, {"line", line}, {"holds", holds}};
  }

  void flush() { io::write_stdout(std::exchange(output_, {})); }

  std::string file_;
  std::string output_;
  std::size_t holding_ = 0;
  std::size_t faults_ = 0;
  std::size_t undecided_ = 0;
  int status_ = exit_ok;
};

}  // namespace

void add_verify(Command program) {
  const Command command =
      program.add("verify", "Check certificates of mates, with no search", R"(Examples:
  mansuba verify examples/morphy.proof
  mansuba mate '8/8/8/4k3/8/8/8/KR6 w' --max 20 --proof rook.proof && mansuba verify rook.proof)");
  auto& verifier = command.runs<Verifier>([](Verifier& given) { return given.run(); });
  command.raw("INPUT", verifier.inputs, "Files from mate --proof, or - for standard input");
  command.seconds(verifier.seconds, "Time for each proof (default: no limit)");
  command.megabytes(verifier.memory_megabytes);
  command.flag("--json", verifier.prints_json, "Print one JSON object a line");
}

}  // namespace mansuba::cli
