#include "base/line_reader.hpp"

#include "unit/support.hpp"

namespace mansuba::test {
namespace {

/// Gives a few bytes at a time, as a pipe may.
class Trickle final : public ByteSource {
 public:
  Trickle(const std::string& text, std::size_t most) : source_(text), most_(most) {}
  std::size_t read(std::span<char> buffer) override {
    return source_.read(buffer.first(std::min(most_, buffer.size())));
  }

 private:
  StringSource source_;
  std::size_t most_;
};

std::vector<std::string> lines_of(const std::string& text, std::size_t chunk = 1 << 20) {
  Trickle source(text, chunk);
  LineReader reader(source);
  reader.preview(2, 2);
  std::vector<std::string> lines;
  while (const auto line = reader.next()) lines.emplace_back(*line);
  return lines;
}

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    for (const int shift : {0, 8})
      bytes += static_cast<char>(unit >> (big_endian ? 8 - shift : shift));
  }
  return bytes;
}

TEST(LineReader, GivesTheSameLinesHoweverTheFileWasSavedOrSplit) {
  const std::vector<std::string> files{
      "ab c\n\né😀\n",
      "ab c\r\n\r\né😀\r\n",
      "ab c\r\ré😀",
      "ab\fc\n\né😀",
      "\uFEFFab\u00A0c\n\u200B\n\xE9😀\n",
      "ab\xA0"
      "c\n\né😀\x1A",
      utf16(u"\uFEFFab c\r\n\r\né😀", false),
      utf16(u"\uFEFFab c\r\n\r\né😀", true),
      utf16(u"ab c\n\né😀\n", false),
  };
  for (const std::string& file : files) {
    for (const std::size_t chunk : {1, 2, 3, 5, 4096}) {
      EXPECT_THAT(lines_of(file, chunk), ElementsAre("ab c", "", "é😀")) << file << chunk;
    }
  }
}

TEST(LineReader, DropsADosEndMarkWhereverItIs) {
  EXPECT_THAT(lines_of("a\nb\x1A\nc\nd\x1A"), ElementsAre("a", "b", "c", "d"));
}

TEST(LineReader, RefusesWhatIsNotText) {
  EXPECT_EQ(error_of([] { lines_of({"fine\nb\0d\n", 9}); }), "2: this is binary data, not text");
  EXPECT_THAT(error_of([] { lines_of(utf16(u"\uFEFFab", false) + 'c'); }), HasSubstr("is cut"));
}

TEST(LineReader, TakesALineAtTheLimitAndNoLonger) {
  const std::string longest(LineReader::max_line_bytes, 'x');
  EXPECT_EQ(lines_of("a\n" + longest).size(), 2U);
  EXPECT_THAT(error_of([&] { lines_of("a\nx" + longest); }), HasSubstr("2: the line is longer"));
}

TEST(Text, QuotesWithoutControlCharactersOrBrokenOnes) {
  EXPECT_EQ(quote("a\x1B[2J\u009Bb"), "'a?[2J?b'");
  EXPECT_EQ(quote(std::string(39, 'x') + "éé"), "'" + std::string(39, 'x') + "...'");
}

}  // namespace
}  // namespace mansuba::test
