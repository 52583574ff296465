#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>
#include <QTest>

namespace tw::test {

/// A temporary folder for one test's files. Names are relative to it.
class Scratch {
public:
    [[nodiscard]] QString root() const;
    [[nodiscard]] QString path(const QString &name) const;

    /// Returns the file's full path.
    QString write(const QString &name, const QByteArray &content) const;
    /// Fails the test if the file is missing.
    [[nodiscard]] QByteArray read(const QString &name) const;
    [[nodiscard]] bool exists(const QString &name) const;

    /// Copies a folder, such as an example, to `name` and returns the copy's full path.
    QString copyFolder(const QString &source, const QString &name) const;

private:
    QTemporaryDir m_folder;
};

/// A path in the repository.
QString sourcePath(const QString &relative);

/// Fails the test with the diagnostic.
void failWith(const Diagnostic &diagnostic);

/// For helpers that return a value: a failure fails the test, where an empty value might pass a comparison.
template <typename Value>
Value valueOrFail(Result<Value> result)
{
    if (result)
        return std::move(*result);
    failWith(result.error());
    return {};
}

template <typename Value>
QByteArray failureOf(const Result<Value> &result)
{
    return result ? QByteArray() : result.error().toString().toUtf8();
}

/// `part` if `text` holds it, else the whole text, to show in a failed comparison.
inline QString partOrWhole(const QString &text, const QString &part)
{
    return text.contains(part) ? part : text;
}

} // namespace tw::test

/// Skips the rest of a test that needs something which Windows, or Wine, does not have.
#ifdef Q_OS_WIN
#define TW_SKIP_ON_WINDOWS(need) QSKIP("needs " need)
#else
#define TW_SKIP_ON_WINDOWS(need) static_cast<void>(0)
#endif

/// Fails the test with the diagnostic of a failed Result or Status.
#define TW_VERIFY_OK(...) QCOMPARE(::tw::test::failureOf(__VA_ARGS__), QByteArray())

/// Fails the test, showing the text, unless it holds `part`.
#define TW_VERIFY_CONTAINS(text, part) QCOMPARE(::tw::test::partOrWhole(text, part), QString(part))
