#pragma once

#include "core/image/codecs/decoder.h"

struct inflate_state; // NOLINT(readability-identifier-naming): ISA-L's name

namespace tw::codecs {

/// Inflates and unfilters a PNG's lines one at a time, so the work stays in the processor's cache.
class PngScanlines {
public:
    PngScanlines(std::vector<Bytes> chunks, int bytesPerPixel);
    ~PngScanlines();
    Q_DISABLE_COPY_MOVE(PngScanlines)

    /// Starts the image, or a pass of an interlaced one.
    void startPass(qint64 lineBytes);
    /// The next line, followed by a few readable bytes; null if the data is damaged or runs out.
    const uchar *next();
    /// Whether the last line is known to equal the one above, as most lines of a level or a point map do.
    [[nodiscard]] bool repeats() const { return m_repeats; }
    /// Whether the stream ends properly, checksum included.
    bool finish();

private:
    bool inflateMore();
    bool take(uchar *out, size_t count);

    std::vector<Bytes> m_chunks;
    size_t m_nextChunk = 0;
    int m_bytesPerPixel;
    std::unique_ptr<inflate_state> m_inflater;
    std::vector<uchar> m_inflated;
    Bytes m_pending;
    size_t m_lineBytes = 0;
    std::vector<uchar> m_line;
    std::vector<uchar> m_above;
    bool m_first = true;
    bool m_repeats = false;
};

} // namespace tw::codecs
