"""The stored tables, which each feature's `schema` adds to. Any change needs a migration."""

from sqlalchemy import MetaData

metadata = MetaData()
