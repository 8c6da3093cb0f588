#include "cli/commands/batch_flags.hpp"
#include "cli/destinations.hpp"
#include "cli/inputs.hpp"
#include "mansuba/session.hpp"

namespace mansuba::cli {
namespace {

struct VaryOptions {
  Batch batch;
  vary::Wish wish;
};

class Varier {
 public:
  explicit Varier(VaryOptions& options)
      : writer_(prepare(options.batch)),
        batch_(options.batch),
        wish_(options.wish),
        session_({batch_.seconds, spare_memory(batch_.memory_megabytes, batch_.jobs), batch_.jobs,
                  &stop_, nullptr, batch_.portable}),
        destinations_(batch_, console_) {
    wish_.question = batch_.question;
    if (is_for_a_person()) wish_.question.detail = Detail::keys;
  }

  int run() {
    Inputs inputs(batch_, [this] {
      if (stop_) throw Stopped{};
    });
    destinations_.print(writer_.header());
    try {
      inputs.read([this](Entry entry) { answer(entry); });
    } catch (const Stopped&) {
      console_.tell(destinations_.has_files() ? "Interrupted: no file is written.\n"
                                              : "Interrupted.\n");
      return exit_undecided;
    }
    destinations_.end_output(writer_);
    destinations_.commit(has_result_, 0);
    return status_;
  }

 private:
  [[nodiscard]] bool is_for_a_person() const { return batch_.output == "text"; }

  void answer(Entry& entry) {
    const auto tell = [&](std::string_view text, std::size_t line = 0) {
      console_.tell(io::located(entry.origin.file, line != 0 ? line : entry.origin.line, text) +
                    '\n');
    };
    try {
      const std::optional<Record> record = entry.parse ? entry.read() : std::nullopt;
      for (const std::string& warning : entry.origin.warnings) tell("warning: " + warning);
      if (!record) return;
      if (const auto credits = credits_of(*record); is_for_a_person() && !credits.empty())
        destinations_.print(writer_.style.strong(printable(join(credits, ", "))) + '\n');
      const vary::Outcome outcome =
          session_.vary(*record, wish_, [this](const vary::Version& version) { write(version); });
      if (stop_) throw Stopped{};
      has_result_ = true;
      if (outcome.shortage && status_ == exit_ok) status_ = exit_undecided;
      const std::string sentence = outcome_sentence(outcome, wish_);
      is_for_a_person() ? destinations_.print(sentence + '\n') : tell(sentence);
    } catch (const InputError& error) {
      status_ = exit_bad_input;
      tell(error.what(), error.line());
    }
  }

  void write(const vary::Version& version) {
    Report report;
    if (is_for_a_person())
      report.output = concat("  ", version_sentence(version, writer_.style.spelling), '\n');
    for (const Audit& part : is_for_a_person() ? std::span<const Audit>() : version.parts) {
      report.output += writer_.text_of(part);
      report.appendix += writer_.appendix_of(part);
    }
    destinations_.write(report);
  }

  std::atomic<bool>& stop_ = io::catch_stop_signals();
  Writer writer_;
  const Batch& batch_;
  vary::Wish wish_;
  Session session_;
  Console console_;
  Destinations destinations_;
  bool has_result_ = false;
  int status_ = exit_ok;
};

}  // namespace

void add_vary(Command program) {
  const Command command =
      program.add("vary", "Find a problem's repairs, twins or idle men", R"(Examples:
  mansuba vary 'k7/8/1K6/8/8/8/8/6RR stip "#1"; bm Rh8;' --repair --take 5
  mansuba vary '8/2K3P1/4k3/8/8/8/7p/8 h#2' --twins --take 3 --json
  mansuba vary 'white Kc8 Ra1 Pb6h2 black Ka8 Bb8 Pa7b7 #2' --idle

An edit removes a man, or moves or adds one to an empty square. The most economical come first.)");
  auto& options = command.runs<VaryOptions>([](VaryOptions& given) {
    if (given.batch.read.language != nullptr)
      given.batch.spelling.language = given.batch.read.language;
    return Varier(given).run();
  });
  Batch& batch = options.batch;
  vary::Wish& wish = options.wish;
  batch.record_noun = "problem";
  const auto aim = [&](const char* name, vary::Aim chosen, const char* help) {
    return command.app.add_flag_callback(name, [&wish, chosen] { wish.aim = chosen; }, help);
  };
  CLI::Option* repair = aim("--repair", vary::Aim::repair,
                            "Sound, legal versions with the stated solution (the default)");
  CLI::Option* twins =
      aim("--twins", vary::Aim::twins, "Sound, legal versions with another solution");
  aim("--idle", vary::Aim::idle, "The men without whom the solutions are the same")
      ->excludes(repair, twins->excludes(repair));
  command.number("--edits N", wish.edits, "The most edits in a version (default: 1)", 1,
                 vary::most_edits);
  command.number("--take N", wish.most, "Stop after N versions of each problem", 1, 1'000'000'000);
  command.parsed("--stipulation h#3", batch.read.stipulation, "In place of each record's own");
  command.flag("--themes", batch.question.themes, "Say which themes each version shows");
  add_language(command, batch.read.language);
  command.flag("--problemist", batch.spelling.as_problemists, "Write S for the knight, and 0-0");
  add_input_flags(command, batch, "Files, - for standard input, or a typed problem");
  add_output_flags(command, batch);
  add_resource_flags(command, batch);
  command.app.get_option("--time")->description("Time for each version (default: no limit)");
}

}  // namespace mansuba::cli
