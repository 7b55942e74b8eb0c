import asyncio
from concurrent.futures import ThreadPoolExecutor


def migrate_once(url, folder):
    """Makes a database to copy. In a thread, since the test's event loop may be running."""
    from knockwood.server.store.opening import open_database

    async def open_and_close():
        async with open_database(url, folder):
            pass

    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, open_and_close()).result()
