#include "core/image/codecs/png_scanlines.h"

#include "core/image/codecs/png_format.h"

#include <isa-l/igzip_lib.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace tw::codecs {
namespace {

// Lines have this many bytes on either side: zeros on the left for the filters, and room for whole blocks on the right.
constexpr size_t lineMargin = 16;
constexpr size_t inflateBlock = size_t{256} << 10;

// In blocks of a fixed size, which compilers turn into vector instructions even at -O2.
void addLineAbove(uchar *line, const uchar *above, size_t count)
{
    for (size_t at = 0; at < count; at += lineMargin) {
        std::array<uchar, lineMargin> sum{};
        for (size_t i = 0; i < lineMargin; ++i)
            sum[i] = line[at + i] + above[at + i];
        std::memcpy(line + at, sum.data(), lineMargin);
    }
}

int paethPrediction(int left, int above, int corner)
{
    const int threshold = 3 * corner - left - above;
    const int low = std::min(left, above);
    const int high = std::max(left, above);
    const int lowOrCorner = high <= threshold ? low : corner;
    return threshold <= low ? high : lowOrCorner;
}

// The left pixel stays in registers, since reading back a byte just stored would stall every step.
template <size_t... Channel, typename Predict>
void addPrediction(uchar *line, const uchar *above, size_t count, std::index_sequence<Channel...>, Predict predict)
{
    constexpr size_t step = sizeof...(Channel);
    std::array<uchar, step> left{};
    for (const uchar *end = line + count; line < end; line += step, above += step) {
        ((left[Channel] = line[Channel] + predict(left[Channel], above[Channel], *(above - step + Channel))), ...);
        ((line[Channel] = left[Channel]), ...);
    }
}

template <size_t Step>
void unfilterPixels(uchar filter, uchar *line, const uchar *above, size_t count)
{
    constexpr auto channels = std::make_index_sequence<Step>();
    if (filter == png::Sub)
        addPrediction(line, above, count, channels, [](int left, int, int) { return left; });
    else if (filter == png::Average)
        addPrediction(line, above, count, channels, [](int left, int up, int) { return (left + up) / 2; });
    else
        addPrediction(line, above, count, channels, [](int a, int b, int c) { return paethPrediction(a, b, c); });
}

void unfilter(uchar filter, int bytesPerPixel, uchar *line, const uchar *above, size_t count)
{
    static constexpr std::array bySize{unfilterPixels<1>, unfilterPixels<2>, unfilterPixels<3>, unfilterPixels<4>,
                                       unfilterPixels<6>, unfilterPixels<6>, unfilterPixels<8>, unfilterPixels<8>};
    if (filter == png::Up)
        addLineAbove(line, above, count);
    else if (filter != png::None)
        bySize[bytesPerPixel - 1](filter, line, above, count);
}

} // namespace

PngScanlines::PngScanlines(std::vector<Bytes> chunks, int bytesPerPixel)
    : m_chunks(std::move(chunks)),
      m_bytesPerPixel(bytesPerPixel),
      m_inflater(std::make_unique<inflate_state>()),
      m_inflated(inflateBlock)
{
    isal_inflate_init(m_inflater.get());
    m_inflater->crc_flag = ISAL_ZLIB;
}

PngScanlines::~PngScanlines() = default;

void PngScanlines::startPass(qint64 lineBytes)
{
    m_lineBytes = lineBytes;
    m_line.assign(m_lineBytes + 2 * lineMargin, 0);
    m_above = m_line;
    m_first = true;
}

const uchar *PngScanlines::next()
{
    uchar filter = 0;
    uchar *line = m_line.data() + lineMargin;
    if (!take(&filter, 1) || filter > png::Paeth || !take(line, m_lineBytes))
        return nullptr;
    m_repeats = !std::exchange(m_first, false) && (filter == png::Up || filter == png::Paeth) && line[0] == 0 &&
                std::memcmp(line, line + 1, m_lineBytes - 1) == 0;
    if (!m_repeats) {
        unfilter(filter, m_bytesPerPixel, line, m_above.data() + lineMargin, m_lineBytes);
        m_above.swap(m_line);
    }
    return m_above.data() + lineMargin;
}

bool PngScanlines::finish()
{
    // Some writers pad the stream a little. Much more is damage, and would take long to inflate.
    for (size_t surplus = 0; m_inflater->block_state != ISAL_BLOCK_FINISH; surplus += m_pending.size()) {
        if (surplus > 4 * inflateBlock || !inflateMore())
            return false;
    }
    return true;
}

bool PngScanlines::take(uchar *out, size_t count)
{
    while (count > 0) {
        if (m_pending.empty() && !inflateMore())
            return false;
        const size_t part = std::min(count, m_pending.size());
        out = std::copy_n(m_pending.data(), part, out);
        m_pending = m_pending.subspan(part);
        count -= part;
    }
    return true;
}

bool PngScanlines::inflateMore()
{
    inflate_state &state = *m_inflater;
    if (state.block_state == ISAL_BLOCK_FINISH)
        return false;
    const bool feeds = state.avail_in == 0 && m_nextChunk < m_chunks.size();
    if (feeds) {
        const Bytes chunk = m_chunks[m_nextChunk++];
        state.next_in = const_cast<uchar *>(chunk.data());
        state.avail_in = static_cast<quint32>(chunk.size());
    }
    const quint32 available = state.avail_in;
    state.next_out = m_inflated.data();
    state.avail_out = inflateBlock;
    if (isal_inflate(&state) != ISAL_DECOMP_OK)
        return false;
    m_pending = Bytes(m_inflated).first(inflateBlock - state.avail_out);
    return feeds || !m_pending.empty() || state.avail_in < available || state.block_state == ISAL_BLOCK_FINISH;
}

} // namespace tw::codecs
