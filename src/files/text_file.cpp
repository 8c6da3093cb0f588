#include <uchardet/uchardet.h>

#include <algorithm>

#include "files/decoder.hpp"
#include "mansuba/source.hpp"

namespace mansuba {
namespace {

/// What zstd needs at its ordinary levels is always granted.
constexpr std::size_t usual_window_bytes = 9 << 20;

/// What uchardet calls Windows-1252 when it has only a name or two to go by.
constexpr std::string_view rare_latin_encodings =
    "ISO-8859-1 ISO-8859-3 ISO-8859-10 ISO-8859-13 ISO-8859-15 IBM852 MAC-CENTRALEUROPE";

/// The first run of bytes that are not ASCII; empty, and at the end, if there is none.
std::string_view first_foreign_run(std::string_view text) {
  // The loop has no early exit, so that it is vectorised.
  char bits = 0;
  for (const char c : text) bits |= c;
  if (is_ascii(bits)) return text.substr(text.size());
  const std::string_view::iterator first = std::find_if_not(text.begin(), text.end(), is_ascii);
  return {first, std::find_if(first, text.end(), is_ascii)};
}

/// A read may have ended within a character.
bool has_whole_run(std::string_view text) { return first_foreign_run(text).end() != text.end(); }

bool is_utf8(std::string_view text) {
  StringSource source{std::string(text)};
  files::Decoder decoder(source, "", "UTF-8");
  try {
    read_bytes(decoder, text.size() + 1);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

std::string guess_encoding(std::string_view sample) {
  const std::unique_ptr<uchardet, decltype(&uchardet_delete)> detector(uchardet_new(),
                                                                       uchardet_delete);
  // Lines of ASCII would drown a single name.
  while (!sample.empty()) {
    const std::string_view line =
        sample.substr(0, std::min(sample.find('\n'), sample.size() - 1) + 1);
    if (!first_foreign_run(line).empty())
      uchardet_handle_data(detector.get(), line.data(), line.size());
    sample.remove_prefix(line.size());
  }
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  if (name.empty()) throw InputError("this is binary data, or text that needs --encoding");
  return is_one_of(name, rare_latin_encodings) ? "WINDOWS-1252" : name;
}

}  // namespace

std::string checked_encoding(const std::string& name) {
  StringSource nothing("");
  const files::Decoder decoder(nothing, "", name);
  return name;
}

TextFile::TextFile(const std::string& path, Options options)
    : file_(path, std::move(options.on_wait)),
      bytes_(files::unpack(file_, std::max(options.most_window_bytes, usual_window_bytes),
                           window_bytes_)) {
  if (!options.encoding.empty())
    text_ = std::make_unique<files::Decoder>(*bytes_, "", options.encoding);
}

TextFile::~TextFile() = default;

bool TextFile::is_ready() {
  return text_ ? text_->is_ready() : has_whole_run(sample_) || bytes_->is_ready();
}

std::size_t TextFile::read(std::span<char> buffer) {
  if (!text_ && sample_.empty()) {
    const std::string_view chunk(buffer.data(), bytes_->read(buffer));
    const std::string_view run = first_foreign_run(chunk);
    if (run.empty()) return chunk.size();
    const std::size_t line_start = chunk.find_last_of("\r\n", run.data() - chunk.data()) + 1;
    sample_ = chunk.substr(line_start);
    if (line_start > 0) return line_start;
  }
  if (!text_) choose_encoding();
  return text_->read(buffer);
}

void TextFile::choose_encoding() {
  const auto read_more = [this] {
    std::string more(LineReader::max_line_bytes, '\0');
    const std::size_t count = bytes_->read(more);
    sample_.append(more, 0, count);
    return count > 0 && sample_.size() < LineReader::max_line_bytes;
  };
  while (!has_whole_run(sample_) && read_more()) {
  }
  // uchardet takes UTF-8 with only a few accents for something else, so it is not asked about that.
  std::string encoding = "UTF-8";
  if (!is_utf8(first_foreign_run(sample_))) {
    if (bytes_->is_ready()) read_more();
    encoding = guess_encoding(sample_);
  }
  // UTF-16 and UTF-32 are told by their marks, which is no guess.
  if (!encoding.starts_with("UTF-"))
    warning_ = concat("the encoding is guessed to be ", encoding, "; give --encoding to name it");
  text_ = std::make_unique<files::Decoder>(*bytes_, std::move(sample_), encoding);
}

}  // namespace mansuba
