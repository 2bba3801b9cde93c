#include "support/printers.hpp"
#include "support/specimens.hpp"

#include <hexscope/io/text_decoder.hpp>

#include <gmock/gmock.h>

#include <iconv.h>

namespace hexscope::test {
namespace {

/// By the C library, which owes nothing to ICU.
std::string encoded(std::string text, const char* encoding) {
    std::string bytes(4 * text.size() + 4, '\0');
    char* from = text.data();
    char* to = bytes.data();
    std::size_t unread = text.size();
    std::size_t room = bytes.size();
    iconv_t converter = iconv_open(encoding, "UTF-8");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    EXPECT_EQ(unread, 0U) << encoding;
    return bytes.substr(0, bytes.size() - room);
}

std::string decoded(std::string_view bytes, const std::string& encoding = "") {
    const Result<std::string> text = io::to_utf8(bytes, encoding);
    return text ? *text : text.error().message();
}

/// `plain_rows` rows of English, and then one of each word.
std::string table_of(const std::vector<std::string>& words, Coord plain_rows) {
    std::string text = "q,r,name\n";
    for (Coord row = 0; row < plain_rows + std::ssize(words); ++row) {
        text += std::to_string(row) + ",0," +
                (row < plain_rows ? "the forest of the king" : words[row - plain_rows]) + '\n';
    }
    return text;
}

const std::vector<std::string> western_words{
    "Café",   "Forêt", "Rivière", "Désert",  "Wüste",  "Hügel",     "Straße", "Gewässer", "Montaña", "Río",
    "Océano", "Sjö",   "Äng",     "Pântano", "Vulcão", "€5",        "“Inn”",  "a–b",      "60°",     "Ærø",
    "città",  "Île",   "þorp",    "m²",      "½",      "élévation", "Größe",  "à",        "L’étang"};

std::vector<std::string> some_of(const std::vector<std::string>& words, Dice& dice) {
    std::vector<std::string> some(dice.between(1, 6));
    for (std::string& word : some) {
        word = words[dice.between(0, std::ssize(words) - 1)];
    }
    return some;
}

TEST(TextDecoder, NeverMisreadsUnicodeHoweverShortOrLate) {
    std::vector<std::string> words = western_words;
    words.insert(words.end(), {"Łąka", "Болото", "森", "みずうみ", "😀", "Δάσος", "plain"});
    Dice dice;
    for (int trial = 0; trial < 600; ++trial) {
        const std::string text = table_of(some_of(words, dice), std::array{0, 20, 600}[trial % 3]);
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-16"}) {
            ASSERT_EQ(decoded(encoded(text, encoding)), text) << encoding;
        }
    }
    for (const std::string& word : words) {
        EXPECT_EQ(decoded(word), word);
        EXPECT_EQ(decoded("\xEF\xBB\xBF" + word), word);
        EXPECT_EQ(decoded(encoded(word, "UTF-16")), word);
    }
    EXPECT_EQ(decoded(encoded("3,1", "UTF-16BE")), "3,1");
    EXPECT_EQ(decoded(""), "");
}

TEST(TextDecoder, ReadsWesternWindowsTextHoweverShortOrLate) {
    Dice dice;
    for (int trial = 0; trial < 3000; ++trial) {
        const std::string text = table_of(some_of(western_words, dice), std::array{0, 0, 20, 600}[trial % 4]);
        ASSERT_EQ(decoded(encoded(text, "WINDOWS-1252")), text);
    }
}

TEST(TextDecoder, FindsOtherScriptsAndTakesANameForTheRest) {
    for (const auto& [encoding, words] : std::map<std::string, std::vector<std::string>>{
             {"CP1251",
              {"Лес", "Горы", "Болото", "Пустыня", "Равнина", "Деревня", "Река", "Озеро", "Холмы", "Дорога",
               "Город", "Поле"}},
             {"SHIFT_JIS",
              {"森", "山", "みずうみ", "さばく", "草原", "町", "川", "ぬま", "しろ", "海", "みち", "はたけ"}},
             {"EUC-KR",
              {"숲", "산맥", "초원", "사막", "바다", "마을", "도시", "강", "호수", "언덕", "도로",
               "평원"}}}) {
        const std::string text = table_of(words, 0);
        EXPECT_EQ(decoded(encoded(text, encoding.c_str())), text) << encoding;
    }
    const std::string polish = table_of({"Łąka", "Śnieg"}, 0);
    EXPECT_EQ(decoded(encoded(polish, "CP1250"), "CP1250"), polish);
}

TEST(TextDecoder, AFaultNamesItsLineAndTheOption) {
    EXPECT_EQ(decoded("ééééé\néééééééé\nx\xE9\n"),
              "line 3: this is not UTF-8 text; name the file's encoding with --encoding");
    EXPECT_THAT(decoded("a", "klingon"), testing::HasSubstr(R"(--encoding "klingon" is unknown)"));
    EXPECT_EQ(decoded("cut short in é\n\xC3"), "cut short in é\n\uFFFD");
}

TEST(TextDecoder, GivesTheSameTextWhereverTheBytesAreCut) {
    const std::string text = "q,r,name\r\n0,0,plain\n1,0,é 😀\nz";
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-16"}) {
        const std::string bytes = encoded(text, encoding);
        for (std::size_t step = 1; step <= bytes.size(); ++step) {
            io::TextDecoder decoder;
            std::string read;
            for (std::size_t at = 0; at < bytes.size(); at += step) {
                ASSERT_TRUE(decoder.feed(bytes.substr(at, step), read));
            }
            ASSERT_TRUE(decoder.finish(read));
            EXPECT_EQ(read, text) << encoding << ' ' << step;
        }
    }
}

} // namespace
} // namespace hexscope::test
