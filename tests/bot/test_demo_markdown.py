import pytest

from bot.demo.markdown import markdown


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**注意：**這樣", "<p><strong>注意：</strong>這樣</p>"),
        (r"**a\*\_b\\** c", "<p><strong>a*_b\\</strong> c</p>"),
        ("a_b_c *d*", "<p>a_b_c <em>d</em></p>"),
        ("## One\n\n-# two", '<h2>One</h2><p></p><p class="small">two</p>'),
        ("`**a**` <@1>", '<p><code>**a**</code> <span class="mention">@&lt;Ann&gt;</span></p>'),
        ("```\n<a>\n```", "<pre>&lt;a&gt;\n</pre>"),
        ("[a](javascript:b)", "<p>[a](javascript:b)</p>"),
        (
            "[Go](https://discord.com/channels/1/2/3)",
            '<p><a href="#" data-channel="2" data-message="3">Go</a></p>',
        ),
    ],
)
def test_markdown_reads_as_it_does_in_discord(text, html):
    assert markdown(text, {1: "<Ann>"}) == html
