// The real `kiln`, against a shop on loopback that is wrong in one way at a time.

#include "Market.h"
#include "WebServer.h"
#include "core/files/Installation.h"
#include "support/RunKiln.h"
#include "tools/shop/Shop.h"
#include "tools/shop/format/PackageArchive.h"

#include <QSslConfiguration>

using namespace kiln;
using namespace kiln::shop;
using namespace kiln::test;

namespace {

constexpr const char* archivePath = "/kit/kit-1.0.0.tar.gz";

/// One member of a tar archive, written by hand since no tool would.
std::string member(const std::string& name, char type = '0', const std::string& bytes = {},
                   const std::string& link = {})
{
    std::string header(512, '\0');
    const auto put = [&header](std::size_t at, const std::string& text) { header.replace(at, text.size(), text); };
    const auto octal = [](qulonglong number, int digits) {
        return QString::number(number, 8).rightJustified(digits, '0').toStdString();
    };
    put(0, name);
    put(100, "0000644");
    put(124, octal(bytes.size(), 11));
    put(148, concat("        ", type, link));
    put(257, "ustar");
    put(263, "00");
    qulonglong sum = 0;
    for (const unsigned char each : header)
        sum += each;
    put(148, octal(sum, 6) + '\0');
    return header + bytes + std::string((512 - bytes.size() % 512) % 512, '\0');
}

/// "kit" is the package under test. It is asked for through "app", which is sound, as is its other dependency.
struct Trial : Market {
    WebServer server{shop};

    Trial()
    {
        offer("base", "1.0.0");
        offer("kit", "1.0.0", "", {{"a.txt", std::string(100'000, 'a')}});
        offer("app", "1.0.0", "dependencies = { base = '*', kit = '*' }");
    }

    void editKit(const std::function<void(Entry&)>& edit) const
    {
        editIndex([&edit](Entry& entry) { entry.name == "kit" ? edit(entry) : void(); });
    }

    /// The index has the right checksum for it.
    void replaceArchive(const std::string& bytes) const
    {
        folder.write(concat("shop", archivePath), bytes);
        editKit([&bytes](Entry& entry) {
            entry.size = std::ssize(bytes);
            entry.sha256 = sha256Of(bytes);
        });
    }

    QStringList arguments() const
    {
        return {"shop", "install", "app", "--allow-code", "--overwrite", "--shop", server.address().c_str()};
    }

    void verifyRefused(const std::string& cause, const QStringList& options = {}) const
    {
        const std::string before = snapshotOf(folder.path());
        const Outcome outcome = runKiln(project, arguments() + options);
        VERIFY_CONTAINS(outcome.errors, cause);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.output, "");
        QCOMPARE(snapshotOf(folder.path()), before);
    }
};

} // namespace

class ShopRefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void badArchives_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const std::string& members, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(members) << cause;
        };
        add("up", member("../../escaped.txt"), "leads out of its folder");
        add("whole path", member("/kiln-shop-test/escaped.txt"), "leads out of its folder");
        add("backslash", member("..\\escaped.txt"), "is refused");
        add("folder", member("../escaped/", '5'), "leads out of its folder");
        add("hidden", member(".git/hooks/post-merge"), "a hidden file");
        add("symbolic link", member("out", '2', "", "../..") + member("out/escaped.txt"), "'out' is a symbolic link");
        add("hard link", member("twin", '1', "", "../../main.scene"), "'twin' is a hard link");
        add("pipe", member("pipe", '6'), "is a special file");
        add("device", member("device", '3'), "is a special file");
        add("twice", member("a.txt") + member("./a.txt"), "in the archive twice");
        add("case", member("Art/a.txt") + member("art/b.txt"), "'Art/' and 'art/' are one name");
        add("accents", member("\xC3\xA9.txt") + member("e\xCC\x81.txt"), "are one name");
        add("file and folder", member("a") + member("a/b.txt"), "are one name");
        add("not UTF-8", member("\xFF.txt"), "not UTF-8");
        add("escape code", member("\x1B[2J.txt"), "the path '?[2J.txt' is refused");
        add("damaged", member("a.txt", '0', std::string(9000, 'a')).substr(0, 1024), "the archive is damaged");
    }

    void badArchives()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, cause);
        const Trial trial;
        trial.replaceArchive(member("package.toml", '0', manifestOf("kit", "1.0.0")) + members.toStdString()
                             + std::string(1024, '\0'));
        trial.verifyRefused(cause.toStdString());
    }

    void anArchiveThatIsNotWhatTheIndexSays()
    {
        const Trial trial;
        trial.editKit([](Entry& entry) { entry.sha256 = std::string(64, '0'); });
        trial.verifyRefused("kit 1.0.0 is refused: the checksum is wrong");
        trial.editKit([](Entry& entry) { entry.size = 10; });
        trial.verifyRefused("larger than the 10 bytes");
        trial.replaceArchive(
            *pack({{"package.toml", manifestOf("kit", "1.0.0")}, {"z.bin", std::string(20'000'000, '\0')}}, true));
        trial.verifyRefused("holds more than the stated");
        trial.replaceArchive(*pack({{"package.toml", manifestOf("kit", "0.9.0")}}, true));
        trial.verifyRefused("does not say what the shop's index does");
        trial.replaceArchive(*pack({{"a.txt", ""}}, true));
        trial.verifyRefused("has no package.toml");
    }

    void aServerThatFails()
    {
        Trial trial;
        const std::string archive = trial.folder.read(concat("shop", archivePath));
        const std::string whole = WebServer::head("200 OK", concat("Content-Length: ", archive.size()));
        const std::string endless = WebServer::head("200 OK", "Server: test");
        trial.server.answer(archivePath, whole + archive.substr(0, 50));
        trial.verifyRefused("the download was cut after 50 bytes");
        trial.server.answer(archivePath, endless + archive.substr(0, 50));
        trial.verifyRefused("the archive is cut: it has 50 of");
        trial.server.answer(archivePath, whole + archive.substr(0, 50), WebServer::Then::Stall);
        trial.verifyRefused("the download has stalled", {"--timeout", "1"});
        trial.server.answer(archivePath, endless, WebServer::Then::Flood);
        trial.verifyRefused("is larger than the");
        trial.server.answer(archivePath, WebServer::head("503 Busy", "Content-Length: 0"));
        trial.verifyRefused("the server answers 503 Busy");
        trial.server.answer("/index.toml", endless, WebServer::Then::Flood);
        trial.verifyRefused("index.toml: this is larger than");
    }

    void redirectsStayOnTheHost()
    {
        Trial trial;
        const auto redirectTo = [&trial](const std::string& place) {
            trial.server.answer(archivePath, WebServer::head("302 Found", "Content-Length: 0\r\nLocation: " + place));
        };
        redirectTo(archivePath);
        trial.verifyRefused("redirects more than 5 times");
        redirectTo(concat("file://", trial.shop.string(), archivePath));
        trial.verifyRefused("it is no web address");
        // This very server, by another name.
        redirectTo(QString(trial.server.address().c_str()).replace("127.0.0.1", "localhost").toStdString() + "/moved");
        trial.verifyRefused("that is another host");

        trial.folder.write("shop/moved", trial.folder.read(concat("shop", archivePath)));
        redirectTo("/moved");
        QCOMPARE(runKiln(trial.project, trial.arguments()).errors, "");
        QCOMPARE(trial.installed(), "app 1.0.0, base 1.0.0, kit 1.0.0");
    }

    void httpsIsVerifiedAndNeverLeft()
    {
        const Trial trial;
        QCOMPARE(runProgramIn(trial.folder.path(), "openssl",
                              {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=test", "-addext",
                               "subjectAltName=IP:127.0.0.1", "-keyout", "key.pem", "-out", "certificate.pem"})
                     .status,
                 0);
        const QByteArray pem =
            QByteArray::fromStdString(trial.folder.read("key.pem") + trial.folder.read("certificate.pem"));
        WebServer secure(trial.shop, pem);
        const Shop shop(secure.address(), trial.project);
        VERIFY_CONTAINS(shop.entries({}).error().text(), "SSL handshake failed");

        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        trusting.setCaCertificates({QSslCertificate(pem)});
        QSslConfiguration::setDefaultConfiguration(trusting);
        const Result<std::vector<Entry>> entries = shop.entries({});
        VERIFY_OK(entries);
        VERIFY_OK(shop.fetch(entries->back(), {}));
        secure.answer(archivePath,
                      WebServer::head("302 Found",
                                      concat("Content-Length: 0\r\nLocation: ", trial.server.address(), archivePath)));
        VERIFY_CONTAINS(shop.fetch(entries->back(), {}).error().text(), "it leads from https to http");
        QCOMPARE(trial.server.requests(), 0);
    }

    void anIndexNamesOnlyItsOwnFiles()
    {
        const Trial trial;
        const std::string index = trial.folder.read("shop/index.toml");
        const std::string local = trial.shop.string() + archivePath;
        for (const std::string& place : {local, "file://" + local, std::string("../game/main.scene")}) {
            for (std::string Entry::* field : {&Entry::archive, static_cast<std::string Entry::*>(&Entry::preview)}) {
                trial.folder.write("shop/index.toml", index);
                trial.editKit([&](Entry& entry) { entry.*field = place; });
                trial.verifyRefused("has to be a path from this file's folder");
            }
        }
        trial.folder.write("shop/index.toml", "format = 2\n");
        trial.verifyRefused("index.toml:1: this has format 2");
    }

    void aDiskThatTakesNoMore()
    {
        const Trial trial;
        const std::string before = snapshotOf(trial.project);
        const Outcome outcome = runProgramIn(
            trial.project, "/bin/sh",
            QStringList{"-c", "ulimit -f 50; exec \"$@\"", "sh", programPath("kiln").c_str()} + trial.arguments());
        VERIFY_CONTAINS(outcome.errors, "packages/kit/a.txt: cannot be written");
        QCOMPARE(outcome.status, 1);
        QCOMPARE(snapshotOf(trial.project), before);
    }
};

QTEST_GUILESS_MAIN(ShopRefusalsTest)
#include "ShopRefusalsTest.moc"
