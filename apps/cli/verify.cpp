#include "cli/verify.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "cli/options.hpp"
#include "io/file_names.hpp"
#include "io/output.hpp"
#include "mansuba/notation.hpp"
#include "mansuba/source.hpp"
#include "mansuba/write.hpp"

namespace mansuba::cli {
namespace {

class Verifier {
 public:
  explicit Verifier(bool json) : json_(json) {}

  void verify(const std::string& path) {
    file_ = io::display_name(path);
    // A file that cannot be opened is bad usage. Whatever is wrong inside one is a failed check.
    int status_of_error = exit_bad_input;
    try {
      TextFile file(path, {.most_window_bytes = default_megabytes << 20});
      status_of_error = exit_failed_check;
      LineReader lines(file);
      proof::Reader reader(lines);
      while (const std::optional<proof::Located> located = reader.next()) check(*located);
    } catch (const InputError& error) {
      fail(error.line(), error.what(), status_of_error);
    }
  }

  int finish() {
    if (!json_ && holding_ + faults_ != 1)
      output_ += concat(count_of(holding_, "proof"), holding_ == 1 ? " holds" : " hold",
                        faults_ == 0 ? "" : concat("; ", count_of(faults_, "fault")), ".\n");
    flush();
    return status_;
  }

 private:
  void check(const proof::Located& located) {
    const proof::Proof& proof = located.proof;
    if (const std::optional<proof::Fault> fault = proof::find_fault(proof))
      return fail(located.line_of(*fault), fault->cause, exit_failed_check);
    ++holding_;
    const std::string fen = to_fen(proof.start);
    if (json_) {
      nlohmann::ordered_json json = json_for(located.claim_line, true);
      json["fen"] = fen;
      json[proof.is_mated ? "mated_in" : "moves"] = proof.moves;
      if (!proof.is_mated) json["key"] = to_uci(*proof.steps.front().attack);
      json["steps"] = proof.steps.size();
      output_ += json_line(json.dump());
    } else {
      output_ += io::located(file_, located.claim_line,
                             concat("holds: ", proof::claim_of(proof), " in ", fen)) +
                 '\n';
    }
    if (output_.size() > (64 << 10)) flush();
  }

  void fail(std::size_t line, const std::string& cause, int status) {
    ++faults_;
    status_ = std::max(status_, status);
    if (json_) {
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

  bool json_;
  std::string file_;
  std::string output_;
  std::size_t holding_ = 0;
  std::size_t faults_ = 0;
  int status_ = exit_ok;
};

}  // namespace

int run_verify(const VerifyOptions& options) {
  Verifier verifier(options.json);
  for (const std::string& path : options.inputs) verifier.verify(path);
  return verifier.finish();
}

}  // namespace mansuba::cli
