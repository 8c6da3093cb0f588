// libarchive is not used here: it ignores gzip's checksum, refuses zstd's long windows and zero
// padding, ends without a word at a damaged bzip2 member, and puts no limit on xz's window.

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <algorithm>

#include "files/filter.hpp"
#include "mansuba/text.hpp"

namespace mansuba::files {
namespace {

/// Reads one member after another, as `cat a.gz b.gz` makes them.
class Archive : public Filter {
 public:
  using Filter::Filter;

 protected:
  /// As `convert`. It also tells whether a member has ended.
  virtual std::pair<std::size_t, bool> expand(std::string_view& input, std::span<char> output) = 0;

 private:
  std::size_t convert(std::string_view& input, std::span<char> output) final {
    // Tape archivers and some downloads pad a file with zeros.
    if (is_whole_) input.remove_prefix(std::min(input.find_first_not_of('\0'), input.size()));
    std::size_t written = 0;
    if (!is_whole_ || !input.empty()) std::tie(written, is_whole_) = expand(input, output);
    return written;
  }

  void require_end(std::string_view /*rest*/) const final {
    if (!is_whole_) throw InputError("the archive is truncated");
  }

  bool is_whole_ = false;
};

class Gzip final : public Archive {
 public:
  Gzip(ByteSource& source, std::string start) : Archive(source, std::move(start)) {
    constexpr int with_gzip_header = 16;
    if (inflateInit2(&stream_, MAX_WBITS + with_gzip_header) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  std::pair<std::size_t, bool> expand(std::string_view& input, std::span<char> output) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(output.data());
    stream_.avail_out = static_cast<uInt>(output.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR)
      throw InputError(concat("the gzip archive is damaged: ",
                              stream_.msg != nullptr ? stream_.msg : zError(status)));
    input.remove_prefix(input.size() - stream_.avail_in);
    if (status == Z_STREAM_END) inflateReset(&stream_);
    return {output.size() - stream_.avail_out, status == Z_STREAM_END};
  }

  z_stream stream_{};
};

class Zstd final : public Archive {
 public:
  Zstd(ByteSource& source, std::string start, std::size_t most_window, std::size_t& window)
      : Archive(source, std::move(start)), most_window_(most_window), window_(window) {
    if (!stream_) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(stream_.get(), ZSTD_d_windowLogMax,
                           ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }

 private:
  std::pair<std::size_t, bool> expand(std::string_view& input, std::span<char> output) override {
    ZSTD_inBuffer in{input.data(), input.size(), 0};
    ZSTD_outBuffer out{output.data(), output.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream_.get(), &out, &in);
    if (ZSTD_isError(status) != 0)
      throw InputError(concat("cannot read the zstd archive: ", ZSTD_getErrorName(status)));
    input.remove_prefix(in.pos);
    // The window takes memory only as it fills, so a short text may declare a huge one.
    const std::size_t declared = ZSTD_sizeof_DStream(stream_.get());
    window_ = std::min(declared, window_ + out.pos);
    if (window_ > most_window_) {
      throw InputError(concat("the zstd archive's window of ", declared >> 20,
                              " MB does not fit in memory; give --memory ",
                              (declared >> 20) + 256));
    }
    return {out.pos, status == 0};
  }

  std::size_t most_window_;
  std::size_t& window_;
  std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> stream_{ZSTD_createDStream(),
                                                                     ZSTD_freeDStream};
};

}  // namespace

std::unique_ptr<ByteSource> unpack(ByteSource& source, std::size_t most_window_bytes,
                                   std::size_t& window_bytes) {
  const std::string start = read_bytes(source, 4);
  // pzstd, which Lichess uses, starts with a frame to be skipped.
  const bool is_skippable_frame = start.ends_with("\x2A\x4D\x18") && (start[0] & 0xF0) == 0x50;
  if (start == "\x28\xB5\x2F\xFD" || is_skippable_frame)
    return std::make_unique<Zstd>(source, start, most_window_bytes, window_bytes);
  if (start.starts_with("\x1F\x8B")) return std::make_unique<Gzip>(source, start);
  if (start == "PK\x03\x04")
    throw InputError("this is a zip archive or a workbook; unpack it, or save it as CSV");
  if (start == "\3757zX" || (start.starts_with("BZh") && is_digit(start.back())))
    throw InputError("this is an xz or bzip2 archive; unpack it, or pack it with gzip or zstd");
  return std::make_unique<Rewound>(source, start);
}

}  // namespace mansuba::files
