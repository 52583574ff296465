#pragma once

#include <QByteArray>
#include <QString>

#include <span>

namespace tw::test {

/// Feeds any bytes to one parser and to what uses its result. The fuzzer and the ordinary tests share these.
struct ParserCheck {
    const char *name;
    /// Returns the promise that was broken, such as a round trip, or nothing.
    QString (*run)(const QByteArray &bytes);
};

std::span<const ParserCheck> parserChecks();

} // namespace tw::test
