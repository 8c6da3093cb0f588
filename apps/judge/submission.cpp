#include "judge/submission.hpp"

#include <unistd.h>

#include <exception>

#include "files/decoder.hpp"
#include "io/io.hpp"
#include "mansuba/error.hpp"
#include "mansuba/text.hpp"

namespace mansuba::judge {
namespace {

/// Windows' "Unicode" is the one encoding beside UTF-8 that a static C library has built in.
std::unique_ptr<ByteSource> text_of(ByteSource& file) {
  const std::string mark = read_bytes(file, 2);
  if (mark == "\xFF\xFE") return std::make_unique<files::Decoder>(file, "", "UCS-2LE");
  if (mark == "\xFE\xFF") return std::make_unique<files::Decoder>(file, "", "UCS-2BE");
  return std::make_unique<files::Rewound>(file, mark);
}

void answer(contest::Judge judge, const std::string& input, const contest::Write& write) {
  FileSource file(input);
  const std::unique_ptr<ByteSource> text = text_of(file);
  LineReader lines(*text);
  judge(lines, write);
}

void answer_into_file(contest::Judge judge, const std::string& input, const std::string& output) {
  // An earlier run's answer must not pass for this one's if this run fails.
  ::unlink(output.c_str());
  std::optional<io::AtomicFile> file;
  answer(judge, input, [&](std::string_view text) {
    if (!file) {
      io::catch_stop_signals();  // so that no draft is left behind
      file.emplace(output, io::Sync::no);
    }
    file->write(text);
  });
  if (file) file->commit();
}

}  // namespace

int run_submission(const std::string& name, Streams streams, contest::Judge judge,
                   std::span<char*> arguments) {
  io::keep_freed_memory();
  std::string input = arguments.size() == 2 ? arguments[1] : "-";
  const bool wants_help = input == "--help" || input == "-h";
  if (arguments.size() > 2 || wants_help) {
    const std::string files = concat("Without an argument it answers ", name, ".in in ", name,
                                     ".out, if that input exists.\n");
    const std::string usage = concat(
        "Usage: ", name, " [FILE | -]\nPrints the judge's output for FILE or standard input.\n",
        streams == Streams::named_files ? files : "");
    (wants_help ? io::write_stdout : io::write_stderr)(usage);
    return wants_help ? 0 : 2;
  }
  try {
    if (arguments.size() < 2 && streams == Streams::named_files && io::exists(name + ".in")) {
      input = name + ".in";
      answer_into_file(judge, input, name + ".out");
      io::end_if_stopped();
    } else {
      answer(judge, input, io::write_stdout);
    }
    return 0;
  } catch (const InputError& error) {
    io::write_stderr(io::located(io::display_name(input), error.line(), error.what()) + '\n');
  } catch (const std::bad_alloc&) {
    io::write_stderr(name + ": out of memory\n");
    return 3;
  } catch (const std::exception& error) {
    io::write_stderr(concat(name, ": ", error.what(), '\n'));
  }
  return 2;
}

}  // namespace mansuba::judge
